# Prints a copy of the solver whose tuned constants and model are variables, then KNOB_LIST, which names the constants.
sh tests/tuning/rewrite.sh 's/^static const float /static float /' || exit 1
knobs=$(sed -n '/== Tuning/,/== Support/s/^[^A-Z]*\([A-Z_]*\) = .*/KNOB(\1)/p' manyleft.c)
[ -n "$knobs" ] || { echo 'manyleft.c has no constants in its Tuning section' >&2 && exit 1; }
echo '#define KNOB_LIST' $knobs
