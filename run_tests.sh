#!/usr/bin/env bash
# Runs each inputs/PROBLEM/NAME.in against expected/PROBLEM/NAME.out. Works on bash 3.2.
[ -n "$BASH_VERSION" ] || exec bash "$0" "$@" # Started as: sh run_tests.sh
set -eo pipefail
shopt -s nullglob
unset CDPATH

usage='usage: run_tests.sh [PROBLEM...] [--cases DIR] [--all]
       run_tests.sh PROBLEM [--solution FILE] [--for JUDGE] [--cases DIR]

  --cases DIR      take inputs/ and expected/ from DIR
  --all            also run cargo test
  --solution FILE  test your .rs, .c, .cpp or .py file, or an executable
  --for JUDGE      follow the rules of that judge; see: cargo judge list'

die() {
    printf 'error: %s\n' "$1" >&2
    exit 2
}

root=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")" && pwd)
cases=$root solution='' all='' problems=() rules=()
while (($#)); do
    case $1 in
        -h | --help) echo "$usage" && exit ;;
        --all) all=yes ;;
        --cases=* | --solution=* | --for=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
        --cases | --solution | --for)
            [[ -n $2 ]] || die "$1 needs a value"
            case $1 in
                --cases) cases=$2 ;;
                --solution) solution=$2 ;;
                --for) rules=(--for "$2") ;;
            esac
            shift
            ;;
        -*) die "unknown option $1"$'\n'"$usage" ;;
        *) problems+=("$1") ;;
    esac
    shift
done
[[ -z $solution${rules[*]} || ${#problems[@]} == 1 ]] || die "--solution and --for need exactly one PROBLEM"
[[ -d $cases/inputs ]] || die "no cases: $cases has no folder inputs/"
command -v cargo >/dev/null || die "cargo was not found: install Rust first"

target=${CARGO_TARGET_DIR:-$root/target}
workspace=(--quiet --workspace --manifest-path "$root/Cargo.toml" --target-dir "$target")
[[ -x $target/release/judge ]] || echo "Building, which is slow only the first time..." >&2
cargo build --release "${workspace[@]}"
judge=$target/release/judge

if ((${#problems[@]} == 0)); then
    for folder in "$cases"/inputs/*/; do
        problems+=("$(basename -- "$folder")")
    done
fi
"$judge" list -- "${problems[@]}" >/dev/null # Stops at an unknown problem.

passed=0 failed=0 status=0
finish() {
    echo "$passed passed, $failed failed"
    ((passed + failed > 0)) || die "no cases were run"
    exit $((failed > 0))
}

if [[ -n $solution ]]; then
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    compiled=$("$judge" compile "${rules[@]}" -- "${problems[0]}" "$solution" "$scratch") || status=$?
    case $status in
        0) solution=$compiled ;;
        1) printf '%s\n' "$compiled" && failed=1 && finish ;;
        *) exit $status ;;
    esac
fi

for problem in "${problems[@]}"; do
    inputs=("$cases/inputs/$problem"/*.in)
    if ((${#inputs[@]} == 0)); then
        echo "FAIL $problem: no cases in $cases/inputs/$problem"
        failed=$((failed + 1))
    fi
    for input in "${inputs[@]}"; do
        name=${input##*/}
        expected=$cases/expected/$problem/${name%.in}.out
        program=${solution:-$target/release/$problem}
        status=0
        "$judge" run "${rules[@]}" -- "$problem" "$program" "$input" "$expected" || status=$?
        case $status in
            0) passed=$((passed + 1)) ;;
            1) failed=$((failed + 1)) ;;
            3) ;; # Left out by --for.
            *) exit $status ;;
        esac
    done
done

if [[ -n $all ]] && ((passed + failed > 0)); then
    # Uncaptured, so that a test can say what it skipped.
    if cargo test --no-fail-fast "${workspace[@]}" -- --nocapture; then
        echo "ok   cargo test" && passed=$((passed + 1))
    else
        echo "FAIL cargo test" && failed=$((failed + 1))
    fi
fi
finish
