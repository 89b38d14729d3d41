#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
source=$(cd "$(dirname "$0")" && pwd)
home=${KATA_HOME:-/opt/kata}
toolchain=1.95.0

export RUSTUP_HOME="$home/rustup" CARGO_HOME="$home/cargo" KATA_CACHE_DIR="$home/cache"
export PATH="$home/bin:$CARGO_HOME/bin:$PATH"
umask 022

# Rust is needed in any case: a kata's solution in Rust gives the expected replies.
packages=(ca-certificates curl gcc git libc6-dev)
case $(<"$source/language") in
  python) packages+=(python3) ;;
  java) packages+=(default-jdk-headless) ;;
esac

apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${packages[@]}"
curl --proto '=https' --silent --show-error --fail https://sh.rustup.rs |
  sh -s -- -y --no-modify-path --profile minimal --default-toolchain "$toolchain"

if [[ -f "$source/kata" ]]; then
  install -D "$source/kata" "$home/bin/kata"
elif [[ -f "$source/git-origin" ]]; then
  { read -r url && read -r rev; } <"$source/git-origin"
  cargo install --locked --git="$url" --rev="$rev" --root "$home" kata-grader
  # The checkout has the solutions, which students' code must not be able to include.
  rm -rf "$CARGO_HOME/git"
else
  cargo install --locked --path "$source/checkout/grader" --root "$home"
  rm -rf "$source/checkout/target"
fi

# Builds the kit, so that no submission waits for it.
kata check --solutions
# Students' code is compiled by an unprivileged user, who needs the toolchain and the kit.
chmod -R a+rX "$home"

# Grades each kata's solution as a submission will be, and records the replies of those from
# folders. This comes last, so that only root can read those records.
kata prepare-autograder "$source"
