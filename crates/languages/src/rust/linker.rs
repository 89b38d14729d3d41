//! Finding `cc` for a confined compiler, which sees neither the user's `PATH` nor the user's files.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, iter};

use kata_sandbox::os;

/// The folders of programs that every confined process may read.
const SYSTEM_PATH: &str = "/usr/local/bin:/usr/bin:/bin";

/// What a confined compiler needs in order to link.
#[derive(Clone, Debug)]
pub(super) struct Linker {
    /// The compiler's `PATH`.
    pub(super) path: OsString,
    /// The programs and libraries that it must be able to read, besides the system's.
    pub(super) files: Vec<PathBuf>,
}

impl Linker {
    /// The system's `cc` if there is one, and otherwise the user's.
    pub(super) fn find() -> Self {
        let search =
            |path: &OsStr| which::which_in("cc", Some(path), env::current_dir().ok()?).ok();
        let system = search(SYSTEM_PATH.as_ref());
        let users_path = env::var_os("PATH").unwrap_or_default();
        match system.or_else(|| search(&users_path)) {
            Some(cc) if !is_the_systems(&cc) => Self::at(&cc, &users_path),
            _ => Self {
                path: SYSTEM_PATH.into(),
                files: Vec::new(),
            },
        }
    }

    /// Asks `cc` what it uses. Programs are allowed one by one, since anything may lie beside them.
    fn at(cc: &Path, users_path: &OsStr) -> Self {
        let ask = |question| ask(cc, users_path, &[question]);
        // `cc` may be a script that starts the real driver.
        let version = ask("-v");
        let gcc = values(&version, "COLLECT_GCC=").map(PathBuf::from);
        let clang =
            values(&version, "InstalledDir: ").map(|folder| Path::new(folder).join("clang"));
        let ld = PathBuf::from(ask("-print-prog-name=ld").trim());
        let programs: Vec<PathBuf> = iter::once(cc.to_owned())
            .chain(gcc.chain(clang).chain([ld]))
            .filter_map(|program| which::which_in(program, Some(users_path), "/").ok())
            .collect();

        let searched = ask("-print-search-dirs");
        let searched = values(&searched, "programs: =").chain(values(&searched, "libraries: ="));
        let folders = searched
            .flat_map(env::split_paths)
            .chain(programs.iter().filter_map(|program| own_libraries(program)));
        let private = [
            env::home_dir(),
            env::current_dir().ok(),
            Some(env::temp_dir()),
        ];
        let mut files = without_private(folders, &Vec::from_iter(private.into_iter().flatten()));
        files.extend_from_slice(&programs);

        let homes = programs.iter().filter_map(|program| program.parent());
        let path = env::join_paths(
            homes
                .map(Path::to_owned)
                .chain(env::split_paths(SYSTEM_PATH)),
        );
        Self {
            path: path.unwrap_or_else(|_| SYSTEM_PATH.into()),
            files,
        }
    }
}

/// A link in one of the system's folders may lead out of them.
pub(super) fn is_the_systems(program: &Path) -> bool {
    let is_inside =
        |program: &Path| env::split_paths(SYSTEM_PATH).any(|folder| program.starts_with(folder));
    is_inside(program) && program.canonicalize().is_ok_and(|real| is_inside(&real))
}

/// All that `cc` prints when it is given `question`. One that cannot be run prints nothing.
pub(super) fn ask(cc: &Path, path: &OsStr, question: &[&str]) -> String {
    let mut command = Command::new(cc);
    os::set_compiler_environment(&mut command, &env::temp_dir());
    command
        .args(question)
        .env("PATH", path)
        .stdin(Stdio::null());
    let printed = command
        .output()
        .map(|output| [output.stdout, output.stderr].concat());
    String::from_utf8_lossy(&printed.unwrap_or_default()).into_owned()
}

/// The rest of each line that starts with `label`.
fn values<'a>(text: &'a str, label: &'a str) -> impl Iterator<Item = &'a str> {
    text.lines()
        .filter_map(move |line| line.strip_prefix(label))
}

/// The `lib` beside the `bin` that a program is really in.
fn own_libraries(program: &Path) -> Option<PathBuf> {
    let real = program.canonicalize().ok()?;
    let bin = real.parent().filter(|folder| folder.ends_with("bin"))?;
    Some(bin.with_file_name("lib"))
}

/// Those of `folders` that exist, and hold none of the `private` ones.
fn without_private(folders: impl Iterator<Item = PathBuf>, private: &[PathBuf]) -> Vec<PathBuf> {
    let private: Vec<_> = private
        .iter()
        .flat_map(|folder| folder.canonicalize())
        .collect();
    folders
        .filter(|folder| folder.is_absolute())
        .flat_map(|folder| folder.canonicalize())
        .filter(|folder| !private.iter().any(|inner| inner.starts_with(folder)))
        .collect()
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    use kata_sandbox::{Cancel, Child, Confinement, Deadline, Rights, Role, Scratch};

    use super::*;
    use crate::limits;
    use crate::rust::toolchain::Launcher;

    #[test]
    fn a_cc_of_the_users_links_when_confined_and_opens_up_nothing_beside_it() {
        let (home, scratch) = (Scratch::new().unwrap(), Scratch::new().unwrap());
        let (cc, real) = (
            home.path().join("bin/cc"),
            home.path().join("tools/bin/driver"),
        );
        let (system, needed) = (
            which::which("cc").unwrap(),
            home.path().join("tools/lib/needed"),
        );
        let script = format!(
            "#!/bin/sh\n. {needed:?}\n[ -e main.rs ] && touch used\nexec {system:?} \"$@\"\n"
        );
        home.write("tools/bin/driver", &script).unwrap();
        home.write("tools/lib/needed", "").unwrap();
        home.write("bin/secret", "").unwrap();
        fs::set_permissions(&real, Permissions::from_mode(0o755)).unwrap();
        symlink(&real, &cc).unwrap();

        let linker = Linker::at(&cc, &env::var_os("PATH").unwrap());
        let toolchain = Launcher::find().unwrap().resolve(scratch.path()).unwrap();
        let compiles = |code: &str| {
            scratch.write("main.rs", code).unwrap();
            let mut rustc = toolchain.rustc(scratch.path());
            rustc.arg("main.rs").env("PATH", &linker.path);
            let rights = Rights {
                confinement: Confinement::Landlock,
                role: Role::Compiler,
                scratch: scratch.path().to_owned(),
                readable: toolchain.folders().chain(linker.files.clone()).collect(),
            };
            let rustc = Child::spawn(rustc, Some(rights), limits::COMPILER_OUTPUT).unwrap();
            let finished = rustc.finish(&Deadline::after(limits::COMPILE_TIME), &Cancel::default());
            finished.unwrap().0.unwrap().success()
        };
        assert!(compiles("fn main() {}"));
        assert!(scratch.path().join("used").exists());
        let secret = home.path().join("bin/secret");
        assert!(!compiles(&format!(
            "fn main() {{ include_str!({secret:?}); }}"
        )));
    }

    #[test]
    fn no_folder_that_holds_a_private_one_is_allowed() {
        let root = Scratch::new().unwrap();
        root.write("home/lib/file", "").unwrap();
        let path = |name| root.path().canonicalize().unwrap().join(name);
        let offered = ["", "home", "home/lib/..", "home/lib"].map(path);
        assert_eq!(
            without_private(offered.into_iter(), &[path("home")]),
            [path("home/lib")]
        );
    }
}
