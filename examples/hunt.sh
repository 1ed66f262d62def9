#!/bin/sh
# Hunts around some seeds for puzzles of at least a depth of trial and error.
# Usage: hunt.sh SEEDS FOLDER ROUNDS [REMOVE ADD DEPTH FRONTIER]. After a kill, run it again.
set -eu
[ $# -ge 3 ] || { sed -n 's/^# Usage/Usage/p' "$0" >&2 && exit 2; }
seeds=$1 folder=$2 rounds=$3 remove=${4:-1} add=${5:-2} depth=${6:-3} frontier=${7:-1000}

# step OUTPUT INPUT COMMAND...: the output appears only if the command succeeds, so one that exists is done.
step() {
  output=$1 input=$2
  shift 2
  if [ -e "$output" ]; then return; fi
  : >"$output.part"
  if [ -s "$input" ]; then
    ninefold "$@" "$input" -o "$output.part" || {
      status=$?
      echo "hunt.sh: \`ninefold $1\` failed on $input" >&2
      exit "$status"
    }
  fi
  mv "$output.part" "$output"
}

# unseen OUTPUT INPUT: the classes of the input that no earlier step has tried. $tried lists those steps.
unseen() {
  from=$2 to=$1
  set --
  for name in $tried; do set -- "$@" --against "$folder/$name.tried"; done
  step "$to" "$from" dedupe "$@"
}

# The results in a folder hold only for the arguments that made them.
digest=$(cksum <"$seeds")
arguments="seeds $digest, remove $remove, add $add, depth $depth, frontier $frontier"
mkdir -p "$folder"
if [ -z "$(ls "$folder")" ]; then echo "$arguments" >"$folder/arguments"; fi
if [ "$(cat "$folder/arguments" 2>/dev/null)" != "$arguments" ]; then
  echo "hunt.sh: $folder holds a hunt with other arguments or seeds; name another folder" >&2
  exit 2
fi

step "$folder/0.expanded" "$seeds" expand --keep-notes
step "$folder/0.tried" "$folder/0.expanded" dedupe
cp "$folder/0.tried" "$folder/0.known"
tried=0 explored=0
for round in $(seq "$rounds"); do
  known=$folder/$((round - 1)).known new=$folder/$round
  # The oldest finds that have had no turn go first. Each passes its own line on, as a note.
  sed -n "$((explored + 1)),$((explored + frontier))s/^\([^ ]*\).*/\1 # from \1/p" "$known" >"$new.frontier"
  [ -s "$new.frontier" ] || break
  explored=$((explored + $(wc -l <"$new.frontier")))
  step "$new.minimal" "$new.frontier" minimise --all --keep-notes
  for part in 1 2 3 4; do
    step "$new.$part.near" "$new.minimal" \
      neighbours --remove "$remove" --add "$add" --no-isomorphs --keep-notes --shard "$part/4"
    # Puzzles with one expansion have one depth, so each class of those is rated once.
    step "$new.$part.expanded" "$new.$part.near" expand --keep-notes
    unseen "$new.$part.tried" "$new.$part.expanded"
    tried="$tried $round.$part"
    step "$new.$part.hard" "$new.$part.tried" rate --te "$depth.."
  done
  cat "$new".?.hard >"$new.new"
  cat "$known" "$new.new" >"$new.known"
  echo "round $round: $(wc -l <"$new.new") new, $(($(wc -l <"$new.known") - explored)) waiting"
done
