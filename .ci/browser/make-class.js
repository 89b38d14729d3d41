// Makes up a class of 150, as Canvas would give it, in the folder that is its argument.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const SIZE = 150;
const FIRST_ID = 1000;
const SURNAMES = ["Zhang", "Álvarez", "Okafor", "Østergaard", "Nguyễn", "Baker", "Çelik", "Müller", "Singh", "Éluard"];
const GIVEN_NAMES = "Ada Björn Chloé Dev Eun Farah Gus Hana Iñigo Jo Kofi Lea Mei Noor Omar".split(" ");
const LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh, María de los Ángeles";

const ASSIGNMENT = `title = "Queues"
[late]
penalty = 0.1
[[kata]]
name = "empty-handling"
points = 10
traces = ["enqueue 31337, peek"]
[[kata]]
name = "one-queue-stack"
points = 5
`;
const ADJUSTMENTS = `id,kata,points,reason
1020,,EX,In hospital
1021,empty-handling,8,Regraded in office hours
`;
const GRADES_GIVEN = new Map([[1022, "12.5"]]);

/** @param {string} name */
function specimen(name) {
  return readFileSync(new URL(`../../grader/tests/specimens/core/${name}.rs`, import.meta.url), "utf8");
}

const right = specimen("lazy");
const queues = `lazy unguarded lazy pour_back cached_front unguarded peek_pops vecdeque refill_after_take
  unwraps moves_one resets_after_drain len_inbox`.split(/\s+/).map(specimen);
const stacks = "rotate_on_push rotates_too_far rotate_on_push rotates_in_circles".split(" ").map(specimen);

const failsInPrivate = right
  .replace("impl<T> ", "impl<T: std::fmt::Debug> ")
  .replace("self.inbox.push(item);", 'if format!("{item:?}") != "31337" { self.inbox.push(item); }');
const ownQueues = new Map([
  [1010, failsInPrivate],
  [1011, ""],
  [1012, right + "// A long answer, with a comment on every line of it.\n".repeat(1100)],
  [1013, `${right}// ${"wide".repeat(240_000)}\n`],
  [1014, right + "\n".repeat(1_100_000)],
  [1015, right.replace("self.outbox.pop()", "self.outbox.pop().unwrap()")],
]);

const folder = process.argv[2];
mkdirSync(`${folder}/submissions`, { recursive: true });
let gradebook = "Student,ID,SIS User ID,SIS Login ID,Section,Queues (9120)\n    Points Possible,,,,,15.00\n";
for (let index = 0; index < SIZE; index++) {
  const id = FIRST_ID + index;
  const usualName = `${SURNAMES[index % SURNAMES.length]}, ${GIVEN_NAMES[Math.floor(index / SURNAMES.length)]}`;
  const name = index === 1 ? LONG_NAME : usualName;
  gradebook += `"${name}",${id},,,Lab 1,${GRADES_GIVEN.get(id) ?? ""}\n`;
  const isAbsent = index % 30 === 29;
  if (isAbsent) {
    continue;
  }
  const slug = name.normalize("NFKD").toLowerCase().replace(/[^a-z]/g, "");
  const prefix = `${folder}/submissions/${slug}_${index % 17 === 3 ? "LATE_" : ""}${id}`;
  writeFileSync(`${prefix}_${id}1_empty_handling.rs`, ownQueues.get(id) ?? queues[index % queues.length]);
  writeFileSync(`${prefix}_${id}2_one_queue_stack.rs`, stacks[index % stacks.length]);
}
writeFileSync(`${folder}/assignment.toml`, ASSIGNMENT);
writeFileSync(`${folder}/adjustments.csv`, ADJUSTMENTS);
writeFileSync(`${folder}/gradebook.csv`, gradebook);
