# Runs every test from the top of the repository, all at once, and adds up their checks.
mkdir -p build/logs
for source in tests/test_*; do
	name=$(basename "$source")
	case $name in
	*.c) command=build/${name%.c} ;;
	*) command="sh $source" ;;
	esac
	{ $command < /dev/null || echo "exit status $?"; } > "build/logs/$name" 2>&1 &
done
wait

passed=0 failed=0
for source in tests/test_*; do
	log=build/logs/$(basename "$source")
	echo "$source: $(cat "$log")"
	set -- $(sed -n 's/^\([0-9]*\) passed, \([0-9]*\) failed$/\1 \2/p' "$log") 0 0
	passed=$((passed + $1)) failed=$((failed + $2))
	# A test that crashes, or checks nothing, has failed too.
	if [ "$2" = 0 ] && { [ "$1" = 0 ] || grep -q '^exit status' "$log"; }; then failed=$((failed + 1)); fi
done
echo "$passed passed, $failed failed"
[ "$failed" = 0 ]
