# Drives the viewer in Chromium and Firefox: a script added to the page works the controls, and logs what it sees.
. tests/suite/expect.sh
[ "$(id -u)" = 0 ] && unsafe=--no-sandbox || unsafe= # Chromium's sandbox refuses root

in_chromium() {
	exec "${CHROMIUM:-chromium}" --headless $unsafe --disable-gpu --disable-background-networking --no-first-run \
		--disable-component-update --disable-back-forward-cache --enable-logging=stderr \
		--user-data-dir="$1" --window-size=500,700 "$2"
}
in_firefox() {
	echo 'user_pref("devtools.console.stdout.content", true);' > "$1/user.js"
	HOME=$1 exec firefox-esr --headless --offline --profile "$1" "$2"
}

# drive BOARD ANSWER STEPS: the steps are JavaScript, and end by seeing "done".
drive() {
	build/view --html "$1" "$2" > "$tmp/page.html" 2> /dev/null
	drive_page "$3"
}

drive_page() {
	cat >> "$tmp/page.html" << SCRIPT
<script>
const see = label => console.log([label, ...["move", "pegs", "score", "end"].map(id => element(id).textContent), ""].join("|"));
const press = (key, repeat) =>
	document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key, repeat, bubbles: true, cancelable: true}));
const paints = colour => new Uint32Array(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer)
	.includes(parseInt("ff" + colour.match(/\w\w/g).reverse().join(""), 16));
const wait = () => new Promise(go => setTimeout(go, 700));
onpageshow = async () => { await wait(); $1 };
</script>
SCRIPT
	rm -rf "$tmp/profile" && mkdir "$tmp/profile"
	"in_$browser" "$PWD/$tmp/profile" "file://$PWD/$tmp/page.html" > "$tmp/out" 2>&1 &
	for second in $(seq 90); do sleep 1 && grep -q '"done' "$tmp/out" && break; done
	kill $! && wait $! 2> /dev/null
}
saw() { grep -qF -e "\"$1|\"" "$tmp/out" || { grep '|"' "$tmp/out" && false; }; }
move() { echo "Move $1 of 13: $(sed -n "$(($1 + 1))p" $one.out)"; }

board="$tmp/<b>a  b.in"
cp $one.in "$board"
echo '<script>setTimeout(() => history.back(), 500)</script>' > "$tmp/away.html"
sed '6s/.*/0 0 0 0/' $one.out > "$tmp/wrong"
echo 0 > "$tmp/none"
for browser in chromium firefox; do
	drive "$board" $one.out '
		if (sessionStorage.away) return see("done " + (element("slider").value == played));
		see(element("title").innerText.split("/").pop());
		press("ArrowRight"); element("forward").click(); press("ArrowLeft"); see("step " + paints(COLOUR.glow));
		element("slider").value = 12; element("slider").dispatchEvent(new Event("input")); see("slide");
		press("Home"); element("play").click(); element("play").click(); await wait(); see("paused");
		element("speed").value = 100; element("back").focus(); press(" "); press(" ", true); await wait();
		see("played " + (document.documentElement.scrollWidth <= innerWidth));
		press("Home"); element("speed").focus(); const opens = press(" "); await wait(); see("chosen " + opens);
		sessionStorage.away = 1; location = "away.html";'
	expect "$browser opens at the start, with the name as text" saw '<b>a  b.in|Move 0 of 13|Pegs 21|Score 0.5833|'
	expect 'keys and buttons step, and the move is highlighted' saw "step true|$(move 1)|Pegs 20|Score 0.5556|"
	expect 'the slider jumps' saw "slide|$(move 12)|Pegs 9|Score 0.2500|"
	expect 'pause holds' saw 'paused|Move 0 of 13|Pegs 21|Score 0.5833|'
	expect 'a held space plays from a button, in a narrow window' saw "played true|$(move 13)|Pegs 8|Score 0.2222|Walls: 0"
	expect 'space plays from the list of speeds too' saw "chosen false|$(move 13)|Pegs 8|Score 0.2222|Walls: 0"
	expect 'after Back, the slider is at the move shown' grep -q '"done true' "$tmp/out"
	drive "$board" "$tmp/wrong" 'see("done " + paints(COLOUR.fault));'
	expect 'an illegal move scores 0' saw "done true|$(move 4)|Pegs 17|Scores 0|Illegal next: 0 0 0 0"
done
drive "$board" "$tmp/none" 'see("done " + paints(COLOUR.fault));'
expect 'open moves are marked' grep -q '"done true|.*Moves still open: [1-9]' "$tmp/out"

browser=chromium
echo 1 1234567890123456789 0 0 0 > "$tmp/long"
drive "$board" "$tmp/long" 'see("done");'
expect 'a long number is shown whole' grep -q 'Illegal next: 1234567890123456789 0 0 0' "$tmp/out"
echo 1234567890123456789 > "$tmp/long"
drive "$board" "$tmp/long" 'see("done");'
expect 'and so is a long count' grep -q 'Move 0 of 1234567890123456789|' "$tmp/out"

# No shade reaches the margin beside the fourth row.
echo 1 -1 0 1 0 > "$tmp/outside"
drive "$board" "$tmp/outside" '
	const {x, y} = pen.getTransform().transformPoint({x: -0.75, y: 3.5});
	see("done " + pen.getImageData(x, y, 1, 1).data[3]);'
expect 'a move from off the board shades nothing' grep -q '"done 0|' "$tmp/out"

# The illegal move's row is shaded, and holds a hole at 2 0. The guidelines for graphics ask for a contrast of 3.
printf '3\n**.\n...\n...\n' > "$tmp/pair"
echo 1 0 0 0 0 > "$tmp/still"
drive "$tmp/pair" "$tmp/still" '
	const light = place => {
		const {x, y} = pen.getTransform().transformPoint({x: place, y: 0}), colour = pen.getImageData(x, y, 1, 1).data;
		return [0.2126, 0.7152, 0.0722].reduce((sum, part, i) => sum + part * (colour[i] / 255) ** 2.2, 0.05);
	};
	see("done " + (light(2.3) / light(2) > 3));'
expect 'a hole stands out from a shaded line' grep -q '"done true|' "$tmp/out"

echo 1 0 0 2 0 > "$tmp/single"
drive "$tmp/pair" "$tmp/single" 'see("done " + element("verdict").textContent);'
expect 'one move is singular' grep -q '"done accepted: 1 move, ' "$tmp/out"

# 2 in 64 is 0.03125, which lies halfway.
{ echo '*.*.....' && yes ........ | head -n 7; } > "$tmp/halfway"
drive "$tmp/halfway" "$tmp/none" 'see("done " + element("verdict").textContent);'
expect 'the verdict and the status round a score alike' grep -q '"done .* = \(0.031.\)|.*|Score \1|' "$tmp/out"

# A frame can be smaller than a window.
./manyleft --work 1 samples/n30-d0.95.in | sed '300s/.*/20 20 20 20/' > "$tmp/wide"
long_name=$tmp/$(printf '%0200d' 0).in
cp samples/n30-d0.95.in "$long_name"
build/play --board "$long_name" --solver "cat $tmp/wide; echo more; exit 7" --picture "$tmp/page.html" > /dev/null 2>&1
drive_page '
	const frame = Object.assign(document.createElement("iframe"), {width: 568, height: 320});
	frame.srcdoc = document.documentElement.outerHTML.replace("onpageshow", "var unused");
	document.body.append(frame);
	await wait();
	const find = selector => [...frame.contentDocument.querySelectorAll(selector)];
	const linesOf = span => {
		const range = frame.contentDocument.createRange();
		range.selectNodeContents(span);
		return range.getClientRects().length;
	};
	const fits = find("#status > span").map(span => span.scrollWidth <= span.clientWidth);
	const isSeen = find("#status")[0].getBoundingClientRect().bottom <= 320;
	see("done " + fits + " " + find(".numbers").map(linesOf) + " " + isSeen);'
expect 'no text is cut off at 568 x 320' grep -q '"done true,true,true,true ' "$tmp/out"
expect "and a move's numbers stay on one line, in the verdict too" grep -q '"done .* 1,1,1 ' "$tmp/out"
expect 'a long name and a long verdict leave the status on the screen' grep -q '"done .* true|' "$tmp/out"

# The widest letters, and a move that leaves the smallest board at its foot.
wide_name=$tmp/$(printf '%0200d' 0 | tr 0 W).in
printf '2\n**\n*.\n' > "$wide_name"
printf '1 0 1 0 1234567890123456789\nWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW' > "$tmp/leaving"
build/view --html $one.in $one.out > "$tmp/page.html"
build/play --board "$wide_name" --solver "cat $tmp/leaving; false" --picture "$tmp/wide.svg" > /dev/null 2>&1
cat "$tmp/wide.svg" >> "$tmp/page.html"
drive_page '
	const boxes = selector => [...document.querySelectorAll(selector)].map(shape => shape.getBoundingClientRect());
	const [picture] = boxes("svg"), [ring] = boxes(".illegal circle"), captions = boxes("svg > text");
	const fit = captions.every(box => box.left >= picture.left && box.right <= picture.right);
	see("done " + fit + " " + (captions.pop().top > ring.bottom));'
expect 'no text leaves the SVG' grep -q '"done true ' "$tmp/out"
expect 'and a ring on the edge is clear of its caption' grep -q '"done .* true|' "$tmp/out"

printf '3\n***\n*.*\n***\n' > "$tmp/ring"
build/play --board "$tmp/ring" --solver false --picture "$tmp/page.html" > /dev/null 2>&1
drive_page 'see("done " + paints(COLOUR.wall));'
expect 'a failed solver is named, and gets no walls' grep -q '"done false|.*|The solver failed|' "$tmp/out"
finish_checks
