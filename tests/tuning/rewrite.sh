# rewrite.sh SED_ARGUMENT...: prints the solver as sed rewrites it. Fails if that changes nothing.
text=$(sed "$@" manyleft.c) || exit 1
if [ "$text" = "$(cat manyleft.c)" ]; then
	printf 'this rewrite matches nothing in manyleft.c: %s\n' "$*" >&2
	exit 1
fi
printf '%s\n' "$text"
