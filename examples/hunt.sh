#!/bin/sh
# Hunts around some seeds for puzzles of at least a depth of trial and error.
# Usage: hunt.sh SEEDS FOLDER ROUNDS [REMOVE ADD DEPTH]. After a kill, run it again.
set -eu
seeds=$1 folder=$2 rounds=$3 remove=${4:-1} add=${5:-2} depth=${6:-3}

# step OUTPUT INPUT COMMAND...: -o writes a file whole or not at all, so one that exists is done.
step() {
  output=$1 input=$2
  shift 2
  if [ -e "$output" ]; then return; fi
  if [ -s "$input" ]; then ninefold "$@" "$input" -o "$output"; else : >"$output"; fi
}

mkdir -p "$folder"
step "$folder/0.expanded" "$seeds" expand
step "$folder/0.known" "$folder/0.expanded" dedupe
cp "$folder/0.known" "$folder/0.new"
for round in $(seq "$rounds"); do
  old=$folder/$((round - 1)) new=$folder/$round
  step "$new.minimal" "$old.new" minimise --all
  for part in 1 2 3 4; do
    step "$new.$part.near" "$new.minimal" \
      neighbours --remove "$remove" --add "$add" --no-isomorphs --shard "$part/4"
    step "$new.$part.hard" "$new.$part.near" rate --te "$depth.."
    step "$new.$part.expanded" "$new.$part.hard" expand
  done
  cat "$old.known" "$new".?.expanded >"$new.all"
  step "$new.known" "$new.all" dedupe
  tail -n "+$(($(wc -l <"$old.known") + 1))" "$new.known" >"$new.new"
  echo "round $round: $(wc -l <"$new.new") new"
  [ -s "$new.new" ] || break
done
