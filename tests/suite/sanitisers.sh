# Prints the flags for the sanitisers that this compiler can both link and run.
for kinds in address,undefined undefined address; do
	flags="-fsanitize=$kinds -fno-sanitize-recover=all"
	if echo 'int main(void) { return 0; }' | $CC $CFLAGS $flags -x c -o build/probe - 2> /dev/null &&
		build/probe 2> /dev/null; then
		echo "$flags"
		exit
	fi
done
echo "note: $CC has no working sanitisers, so the tests run without them" >&2
