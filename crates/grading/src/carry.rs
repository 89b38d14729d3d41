//! Taking an answer on to another kata, in any language. All of the learner's text is kept.

use anyhow::Result;
use kata_catalog::Kata;

use crate::parser::Parser;

/// The `answer` to the kata that `kata` continues, under its heading and with its stubs.
pub fn carry(answer: &str, kata: &Kata) -> Result<String> {
    let (old, new) = (kata.previous().unwrap_or(kata).skeleton(), kata.skeleton());
    match kata.language.grammar() {
        Some(grammar) => extend(&grammar.retitle(answer, old, new), kata),
        None => Parser::default().carry(answer, old, new),
    }
}

/// `answer` with whatever it lacks for `kata`: some methods, or the whole of another type. Doing
/// it twice adds nothing more.
pub fn extend(answer: &str, kata: &Kata) -> Result<String> {
    let Some(grammar) = kata.language.grammar() else {
        return Parser::default().extend(answer, kata.skeleton());
    };
    // The class may have any name, if it answers a kata that this one continues.
    let mut series = std::iter::successors(Some(kata), |kata| kata.previous());
    let class = series.find_map(|earlier| earlier.class_in(answer));
    let is_ours = |name: &str| name == kata.type_name || kata.previous().is_some();
    let Some(class) = class.filter(|class| is_ours(&class.name)) else {
        return Ok(grammar.add_class(answer, kata.skeleton()));
    };
    let stub = |method| kata.stub(method, class.item_type.as_deref());
    let stubs: Vec<_> = kata.methods_missing_from(&class).filter_map(stub).collect();
    Ok(grammar.add_methods(answer, &class, &stubs))
}

#[cfg(test)]
mod tests {
    use kata_catalog::Language::{self, Java, Python};

    use super::*;

    fn kata(name: &str, language: Language) -> &'static Kata {
        kata_catalog::find(name)
            .unwrap()
            .in_language(language)
            .unwrap()
    }

    /// Carrying on to `peek` puts `added` where `answer` has a `@`, and changes nothing else.
    #[track_caller]
    fn adds(language: Language, answer: &str, added: &str) {
        for line_end in ["\n", "\r\n"] {
            let with = |text| answer.replace('@', text).replace('\n', line_end);
            let carried = carry(&with(""), kata("peek", language)).unwrap();
            assert_eq!(carried, with(added));
            assert_eq!(extend(&carried, kata("peek", language)).unwrap(), carried);
        }
    }

    const DOCS: &str = "Shows the oldest item, and leaves it in the queue.";

    #[test]
    fn a_skeleton_is_carried_to_the_next_skeleton() {
        for language in [Python, Java] {
            for next in ["peek", "size", "empty-handling"].map(|name| kata(name, language)) {
                let skeleton = next.previous().unwrap().skeleton();
                assert_eq!(carry(skeleton, next).unwrap(), next.skeleton());
            }
        }
    }

    #[test]
    fn a_python_stub_ends_the_class_in_its_own_indentation() {
        let stub = |by| {
            format!(
                "\n{by}def peek(self):\n{by}{by}\"\"\"{DOCS}\"\"\"\n{by}{by}raise NotImplementedError\n"
            )
        };
        let awkward = "class Stack:\n  def peek(s): ...\nclass Q:\n  def enqueue(s, x): ...\n# é\n  \
            def dequeue(s):\n    def peek(): '#'\n    '''\nclass TwoStackQueue:\n'''\n    f(1,\n2)\n    \
            # Mine.\n@\n# A trial.\nQ()\n";
        adds(Python, awkward, &stub("  "));
        let unended = "class TwoStackQueue:\n\tdef enqueue(s, x): ...\n\tdef dequeue(s): ...";
        let carried = carry(unended, kata("peek", Python)).unwrap();
        assert_eq!(carried, format!("{unended}\n{}", stub("\t")));
    }

    #[test]
    fn a_java_stub_has_the_class_s_type_of_item() {
        let stub = |item| {
            format!(
                "\n  /** {DOCS} */\n  public {item} peek() {{\n    throw new UnsupportedOperationException();\n  }}\n"
            )
        };
        let generic = "class Q<E> {\n  class S { E peek() {} } // }\n  void enqueue(E é) { f('}', \"}\\\"\", Q.class); }\n  \
            E dequeue() { /* } */ return s.peek(); }\n@}\nclass Main {}\n";
        adds(Java, generic, &stub("E"));
        let plain = "class TwoStackQueue {\n  void enqueue(int x) {}\n  int dequeue() {}\n@}";
        adds(Java, plain, &stub("Integer"));
    }

    #[test]
    fn a_method_that_is_inherited_or_has_another_name_is_not_hidden() {
        let python = "class A:\n def peek(s): 1\n def size(s): 1\nclass B(A):\n def get(s): 1\n \
            dequeue = get\nclass TwoStackQueue(B):\n def enqueue(s, x): 1\n";
        let java = "class TwoStackQueue extends A { void enqueue(int x) {} int length() {} }\n\
            class A { int dequeue() {} int peek() {} }";
        for (language, answer) in [(Python, python), (Java, java)] {
            assert_eq!(extend(answer, kata("size", language)).unwrap(), answer);
        }
    }

    #[test]
    fn another_class_goes_last_and_its_imports_first() {
        let cases = [
            (
                Python,
                "\"\"\"Mine.\"\"\"\n",
                "import os\n",
                "from __future__",
            ),
            (
                Java,
                "package mine; // Mine.\n",
                "class A {}\n",
                "import java.util.",
            ),
        ];
        for (language, top, rest, import) in cases {
            let kata = kata("one-queue-stack", language);
            let extended = extend(&format!("{top}{rest}"), kata).unwrap();
            let (before, after) = extended.split_once(rest).unwrap();
            assert!(before.starts_with(&format!("{top}{import}")), "{extended}");
            assert!(after.contains("class OneQueueStack") && !after.contains("import"));
            assert_eq!(extend(&extended, kata).unwrap(), extended);
        }
    }

    #[test]
    fn an_answer_that_is_cut_off_anywhere_keeps_all_its_text() {
        for language in [Python, Java] {
            let whole = format!(
                "\u{feff}{}",
                kata("peek", language).skeleton().replace("item", "ïtem")
            );
            for (end, _) in whole.char_indices() {
                let extended = extend(&whole[..end], kata("size", language)).unwrap();
                let mut kept = extended.chars();
                assert!(whole[..end].chars().all(|own| kept.any(|it| it == own)));
            }
        }
    }
}
