# Drives the viewer in Chromium: a script added to the page works the controls, and writes down what it sees.
. tests/suite/expect.sh

# drive BOARD ANSWER STEPS: the steps are JavaScript.
drive() {
	build/view --html "$1" "$2" > "$tmp/page.html" 2> /dev/null
	cat >> "$tmp/page.html" << SCRIPT
<pre id="seen"></pre><script>
const see = label => element("seen").append(
	"\n" + [label, ...["move", "pegs", "score", "end"].map(id => element(id).textContent)].join("|") + "\n");
const press = key => dispatchEvent(new KeyboardEvent("keydown", {key}));
const paints = colour => new Uint32Array(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer)
	.includes(parseInt("ff" + colour.match(/\w\w/g).reverse().join(""), 16));
$3
</script>
SCRIPT
	[ "$(id -u)" = 0 ] && unsafe=--no-sandbox || unsafe= # Chromium's sandbox refuses root
	rm -rf "$tmp/profile"
	run "${CHROMIUM:-chromium}" --headless $unsafe --disable-gpu --disable-quic --no-first-run --disable-sync \
		--disable-background-networking --disable-component-update --user-data-dir="$tmp/profile" \
		--virtual-time-budget=20000 --window-size=500,700 --dump-dom "file://$PWD/$tmp/page.html"
}
saw() { grep -qxF -e "$1" "$tmp/out" || { grep '^[a-z ]*|' "$tmp/out" && false; }; }

board="$tmp/<b>bold.in"
cp samples/contest-1.in "$board"
drive "$board" samples/contest-1.out '
	see("start");
	press("ArrowRight"); element("forward").click(); press("ArrowLeft"); see("step " + paints(COLOUR.glow));
	element("slider").value = 12; element("slider").dispatchEvent(new Event("input")); see("slide");
	press("Home"); element("play").click(); element("play").click();
	setTimeout(() => { see("paused"); element("speed").value = 100; press(" "); }, 2000);
	setTimeout(() => see("played " + (document.documentElement.scrollWidth <= innerWidth)), 3000);'
move() { echo "Move $1 of 13: $(sed -n "$(($1 + 1))p" samples/contest-1.out)"; }
expect 'the page opens at the start' saw 'start|Move 0 of 13|Pegs 21|Score 0.5833|'
expect 'keys and buttons step, and the move is highlighted' saw "step true|$(move 1)|Pegs 20|Score 0.5556|"
expect 'the slider jumps' saw "slide|$(move 12)|Pegs 9|Score 0.2500|"
expect 'pause holds' saw 'paused|Move 0 of 13|Pegs 21|Score 0.5833|'
expect 'play runs to the end, in a narrow window' saw "played true|$(move 13)|Pegs 8|Score 0.2222|Walls: 0"
expect "the file's name stays text" printed 0 '&lt;b&gt;bold.in</h1>'

echo 0 > "$tmp/none"
printf '3\n.**\n*..\n*..\n' > "$tmp/board"
drive "$tmp/board" "$tmp/none" 'see("red " + paints(COLOUR.fault));'
expect 'open moves are marked' saw 'red true|Move 0 of 0|Pegs 4|Score 0.4444|Moves still open: 2'
finish_checks
