//! The stand-in keeps up with the toolchain. The list of methods comes from the toolchain's own
//! documentation, which is rustup's component `rust-docs`.

use std::fs;
use std::path::Path;
use std::process::Command;

/// These hand out the entries' memory, search it as a slice, or need `unsafe`.
const UNCOUNTABLE: &str = "as_mut_ptr as_mut_slice as_mut_slices as_ptr as_slice as_slices \
    binary_search binary_search_by binary_search_by_key from_raw_parts into_flattened \
    into_raw_parts partition_point set_len spare_capacity_mut";

const COMMON: &str = include_str!("../src/common.rs");
const INDEXED: &str = include_str!("../src/indexed.rs");

/// Each container's page, and the code that defines its stand-in.
const CONTAINERS: [(&str, &[&str]); 3] = [
    (
        "vec/struct.Vec.html",
        &[COMMON, INDEXED, include_str!("../src/vector.rs")],
    ),
    (
        "collections/struct.VecDeque.html",
        &[COMMON, INDEXED, include_str!("../src/deque.rs")],
    ),
    (
        "collections/struct.LinkedList.html",
        &[COMMON, include_str!("../src/list.rs")],
    ),
];

#[test]
#[ignore = "needs rustup's rust-docs, so .ci/run runs it"]
fn every_stable_method_is_counted_or_cannot_be() {
    let rustc = Command::new("rustc").args(["--print", "sysroot"]).output();
    let sysroot = String::from_utf8(rustc.unwrap().stdout).unwrap();
    let docs = Path::new(sysroot.trim()).join("share/doc/rust/html/std");
    let mut lacking = Vec::new();
    for (page, sources) in CONTAINERS {
        let html = fs::read_to_string(docs.join(page)).expect("`rustup component add rust-docs`");
        let methods = stable_methods(&html);
        assert!(methods.contains(&"len"), "{page} has another layout");
        for method in methods {
            let is_defined = sources.iter().any(|source| defines(source, method));
            if !is_defined && !UNCOUNTABLE.split(' ').any(|name| name == method) {
                lacking.push(format!("{method} in {page}"));
            }
        }
    }
    assert!(lacking.is_empty(), "the stand-in lacks {lacking:#?}");
}

/// The type's own methods, which come ahead of those from slices and traits.
fn stable_methods(html: &str) -> Vec<&str> {
    let ends = [r#"id="deref-methods"#, r#"id="trait-implementations""#];
    let end = ends.iter().filter_map(|end| html.find(end)).min().unwrap();
    let sections = html[..end].split(r#"<section id="method."#).skip(1);
    sections
        .filter(|section| !section.contains("stab unstable"))
        .filter_map(|section| section.split(['"', '-']).next())
        .collect()
}

/// Whether `source` has the method as a function, or has a macro write it.
fn defines(source: &str, method: &str) -> bool {
    let is_a_definition = |line: &&str| {
        ["pub fn ", "pub const fn ", "at_end!", "pop_if!"]
            .iter()
            .any(|start| line.starts_with(start))
    };
    source
        .lines()
        .map(str::trim)
        .filter(is_a_definition)
        .any(|line| {
            let signature = if line.starts_with("pub") {
                line.split(['(', '<']).next().unwrap()
            } else {
                line
            };
            signature
                .split([' ', '(', ')', ',', ':'])
                .any(|word| word == method)
        })
}
