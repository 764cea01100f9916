# For the scripts behind make's targets: a scratch folder in $tmp, a compiler in $CC, children that stop with them,
# and a source's size.
tmp=build/scratch.$$
mkdir -p "$tmp" || exit 1
child= last_words= CC=${CC:-cc}

stop_script() {
	[ -z "$child" ] || { kill "$child" && wait "$child"; } 2> /dev/null || :
	exit "$1"
}
trap 'rm -rf "$tmp"; [ -z "$last_words" ] || echo "$last_words" >&2' EXIT
trap 'stop_script 129' HUP
trap 'stop_script 130' INT
trap 'stop_script 131' QUIT
trap 'stop_script 143' TERM

# supervise COMMAND...: runs it in the background, since sh runs no trap until a command in the foreground ends.
supervise() {
	"$@" &
	child=$!
	wait "$child" && set -- 0 || set -- $?
	child=
	return "$1"
}

# bytes_with_crlf FILE: prints its size as the judge counts a pasted source.
bytes_with_crlf() { echo $(($(tr -d '\r' < "$1" | wc -c) + $(wc -l < "$1"))); }
