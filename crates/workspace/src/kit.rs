//! What a task says about the kit.

use kata_catalog::Kata;

/// The signatures of the kit's types that the skeleton of `kata` imports, in Markdown. It is empty
/// if there are none.
pub fn kit_signatures(kata: &Kata) -> String {
    let mut lines = kata.skeleton().lines();
    let imported = lines.find_map(|line| line.strip_prefix("use kata_kit::"));
    let names = imported
        .unwrap_or_default()
        .split(|c: char| !c.is_alphabetic());
    let blocks: String = names.filter_map(methods_of).collect();
    match blocks.is_empty() {
        true => blocks,
        false => format!("From `kata_kit`:\n\n```\n{blocks}```\n"),
    }
}

/// Each type is in a file of its own name.
fn methods_of(name: &str) -> Option<String> {
    let (file, mut sources) = (
        name.to_lowercase() + ".rs",
        kata_kit::sources::CONTAINERS.iter(),
    );
    let (_, text) = sources.find(|(path, _)| *path == file)?;
    let methods = text.lines().filter_map(|line| {
        let (_, signature) = line.strip_prefix("    pub ")?.split_once("fn ")?;
        Some(format!("    fn {};\n", signature.trim_end_matches(" {")))
    });
    Some(format!(
        "impl<T> {name}<T> {{\n{}}}\n",
        String::from_iter(methods)
    ))
}
