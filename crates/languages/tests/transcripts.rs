//! Each harness sends just what the protocol's golden transcripts say.
//!
//! `answers/NAME.rs` is the answer for `transcripts/NAME.txt`, and so are `NAME.py` and `NAME.java`
//! where no kit is needed. This test has its own `main` because, like the grader, it must also serve
//! as the parser's process.

use std::path::Path;
use std::{env, fs};

use anyhow::{Result, anyhow, bail, ensure};
use kata_languages::rust::{Build, Compiler, Dialect, parser};
use kata_languages::{Built, Hosted, Interface, Program, Scalar, Signature, Unfit, java, python};
use kata_protocol::{Call, Event, Inbox, Message, Process, Request, Unreadable, Value, Wire};
use kata_sandbox::{Cancel, Confinement};

/// Every answer has these, with the numbers from [`Call::FIRST_METHOD`].
const METHODS: [&str; 2] = ["put", "take"];

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if arguments == [parser::COMMAND] {
        return parser::serve();
    }
    let filter = arguments.iter().find(|argument| !argument.starts_with('-'));
    if filter.is_some_and(|filter| !"transcripts".contains(filter)) {
        return Ok(());
    }
    use_the_tests_cache();

    let compiler = Compiler::new()?;
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    for file in fs::read_dir(here.join("../protocol/transcripts"))? {
        let file = file?;
        let answer = here.join("tests/answers").join(file.file_name());
        let mut program = build(&compiler, &fs::read_to_string(answer.with_extension("rs"))?)?;
        let golden = fs::read_to_string(file.path())?;
        let actual = perform(&mut program, &golden)?;
        let name = file.file_name().display().to_string();
        if env::var_os("KATA_RENEW").is_some() {
            fs::write(file.path(), &actual)?;
        } else {
            ensure!(
                actual == golden,
                "the harness departs from {name}, and sends:\n{actual}\n\
                 If that is meant: KATA_RENEW=1 cargo test transcripts"
            );
        }
        println!("transcript {name} ... ok");
        compare_hosted(
            &answer.with_extension("py"),
            &actual,
            python::identity,
            python::prepare,
        )?;
        compare_hosted(
            &answer.with_extension("java"),
            &actual,
            java::identity,
            java::prepare,
        )?;
    }
    Ok(())
}

/// Holds the answer at `path`, if there is one, to a `golden` transcript.
fn compare_hosted(
    path: &Path,
    golden: &str,
    find_language: fn() -> Result<String>,
    prepare: fn(&Hosted<'_>) -> Result<Result<Built, Unfit>>,
) -> Result<()> {
    let Ok(text) = fs::read_to_string(path) else {
        return Ok(());
    };
    let name = path.file_name().unwrap_or_default().display().to_string();
    if let Err(missing) = find_language() {
        ensure!(env::var("KATA_SKIP").as_deref() != Ok("none"), missing);
        println!("skipped transcript {name}: {missing}");
        return Ok(());
    }
    let built = prepare(&Hosted {
        text: &text,
        file_name: &name,
        interface: &interface(),
        confinement: Confinement::None,
        cancel: &Cancel::default(),
    })?;
    let mut built = built.map_err(|unfit| anyhow!("{name} is unfit: {unfit:?}"))?;
    let actual = perform(&mut built.program, golden)?;
    ensure!(actual == golden, "for {name}, the harness sends:\n{actual}");
    println!("transcript {name} ... ok");
    Ok(())
}

fn interface() -> Interface {
    let method = |index: usize, arguments, returns| Signature {
        number: Call::FIRST_METHOD + index as u8,
        names: vec![METHODS[index].to_owned()],
        arguments,
        returns,
        is_optional: false,
        change: 0,
    };
    Interface {
        type_name: "Subject".to_owned(),
        constructor: Vec::new(),
        defaults: Vec::new(),
        methods: vec![
            method(0, vec![Scalar::Int], None),
            method(1, Vec::new(), Some(Scalar::Int)),
        ],
        watches_containers: true,
    }
}

#[allow(unsafe_code)]
fn use_the_tests_cache() {
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache");
    // SAFETY: no other thread has been started.
    unsafe { env::set_var("KATA_CACHE_DIR", cache) };
}

/// An answer that uses the kit holds items. Any other holds numbers, in `std`'s containers.
fn build(compiler: &Compiler, answer: &str) -> Result<Box<Program>> {
    let build = if answer.contains("kata_kit") {
        let put = "subject.put(Item::given(call.argument(0)))";
        compiler.build(answer, &adapter(put, "replies::taken(subject.take())"))?
    } else {
        let put = "subject.put(call.argument(0) as i32)";
        let adapter = adapter(put, "replies::number(subject.take().into())");
        let dialect = Dialect {
            overflow_wraps: false,
            counts_containers: true,
        };
        compiler.build_as_found(answer, &adapter, "Subject", &METHODS, dialect)?
    };
    match build {
        Build::Ready(built) => Ok(built.program),
        Build::Rejected(rejection) => bail!("{rejection:?}"),
    }
}

fn adapter(put: &str, take: &str) -> String {
    format!(
        "use kata_kit::harness::{{Carrier, Driver, Item, replies}};
        impl crate::KataMain {{ pub(crate) fn drive(driver: &mut Driver) {{
            let mut subject = super::Subject::new();
            driver.created();
            loop {{
                let call = driver.next_call();
                let reply = match call.method {{ 8 => replies::nothing({put}), 9 => {take}, _ => return }};
                driver.returned(&reply);
            }}
        }} }}"
    )
}

/// The comments and traces of `golden`, each trace with what `program` sends for it.
fn perform(program: &mut Program, golden: &str) -> Result<String> {
    let mut transcript = String::new();
    for line in golden.lines() {
        if line.is_empty() || line.starts_with(['#', '>']) {
            transcript += &format!("{line}\n");
        }
        if let Some(trace) = line.strip_prefix("> ") {
            let mut request = Request::default();
            let mut bytes = Vec::new();
            request.traces += 1;
            request.write(&mut bytes);
            let calls: Vec<Call> = trace.split(", ").map(call).collect();
            calls.write(&mut bytes);
            program.send(bytes).expect("the program starts");
            transcript += &hear(program)?;
        }
    }
    Ok(transcript)
}

fn call(text: &str) -> Call {
    let (name, argument) = text.split_once(' ').unwrap_or((text, ""));
    let index = METHODS.iter().position(|&method| method == name).unwrap();
    let arguments: Vec<Value> = argument.parse().into_iter().collect();
    Call::new(Call::FIRST_METHOD + index as u8, &arguments)
}

/// A line for each message or event of one trace: its bytes, and what they mean.
fn hear(program: &mut Program) -> Result<String> {
    let (mut inbox, mut lines) = (Inbox::default(), String::new());
    loop {
        let heard = match inbox.has_an_event_next() {
            true => inbox.read::<Event>().map(|event| describe(&event)),
            false => inbox.read::<Message>().map(|message| describe(&message)),
        };
        match heard {
            Ok(line) if line == describe(&Message::Ended) => return Ok(lines + &line),
            Ok(line) => lines += &line,
            Err(Unreadable::Incomplete) => inbox.add(&program.receive().expect("more is sent")),
            Err(Unreadable::Invalid) => bail!("nonsense follows:\n{lines}"),
        }
    }
}

fn describe(value: &(impl Wire + std::fmt::Debug)) -> String {
    let mut bytes = Vec::new();
    value.write(&mut bytes);
    let hex: Vec<String> = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{:23} | {value:?}\n", hex.join(" "))
}
