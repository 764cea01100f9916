# The pictures of a game. browser.sh drives the page itself.
. tests/suite/expect.sh

count() { [ "$(tr '<' '\n' < "$tmp/out" | grep -c -e "$1")" = "$2" ]; }

run build/view $one.in $one.out
expect 'the score is shown' printed 0 'Score 8/36 = 0.2222'
expect 'the board is named' printed 0 ">$one.in</text>"
expect 'the start, the game and the finish show their pegs' count '^circle cx' $((21 + 21 + 8))
expect 'each move takes a peg away' count "^animate attributeName='r'" 13
expect 'nothing is fetched from elsewhere' count 'href\|^script\|@import' 0
expect 'groups are closed' count '^/g>' "$(tr '<' '\n' < "$tmp/out" | grep -c '^g ')"

printf '3\n***\n*.*\n***\n' > "$tmp/ring"
echo 0 > "$tmp/none"
run build/view "$tmp/ring" "$tmp/none"
expect 'walls are marked' count "^rect class='wall'" 4
run build/view "$tmp/ring" /dev/null
expect 'but not on a board that was never played' count "^rect class='wall'" 0

printf '3\n.**\n*..\n*..\n' > "$tmp/board"
run build/view "$tmp/board" "$tmp/none"
expect 'an unfinished game fails' said 1 'still open'
expect 'its open moves are marked' count "^g class='open'" 2
echo 3 2 0 0 0 0 2 0 0 0 0 0 2 > "$tmp/illegal"
run build/view "$tmp/board" "$tmp/illegal"
expect 'an illegal move is explained in the picture' printed 1 'move 2 (0 2 0 0) lands on a peg'
expect 'it is marked' count "^g class='illegal'" 1
expect 'the colour is explained' printed 1 'Red: the illegal move'
expect 'the length of the answer is given' printed 1 'Game: 1 of 3 moves'
expect 'the game stops before it' count "^animate attributeName='r'" 1
expect 'its row and column are shaded' count "^rect class='cross'" 2
expect 'under the holes' [ "$(grep -e "class='cross'" -e 'url(#holes)' "$tmp/out" | sed -n 2,3p | grep -c cross)" = 2 ]
echo 1 -1 0 1 0 | build/view "$tmp/board" > "$tmp/out" 2> /dev/null
expect 'but not if it starts off the board' count "class='cross'" 0
printf '3\n**.\n...\n...\n' > "$tmp/pair"
echo 1 0 0 2 0 | build/view "$tmp/pair" > "$tmp/out"
expect 'one peg is singular' count '>Finish: 1 peg$' 1
expect 'and one move' count '>Game: 1 move$' 1
try view SEED=7 N=12 D=0.9 PICTURE="$tmp/game.svg"
expect 'a random board is named by its seed' grep -qF 'Seed 7, N = 12, D = 0.9000' "$tmp/game.svg"
for name in game.png game.jpg game.jpeg game.gif game.webp game.pdf GAME.PNG game.svg.Jpg; do
	run build/play --board $two.in --solver "touch $tmp/ran" --picture "$tmp/$name"
	expect "$name is refused" refused 3 "$name: cannot write that format; use .svg or .html"
	expect 'before the solver runs' [ ! -e "$tmp/ran" ]
	expect 'and is not written' [ ! -e "$tmp/$name" ]
done
mkdir "$tmp/old.png"
for name in png game.txt game.png.svg old.png/game; do
	run build/play --board $two.in --answer $two.out --picture "$tmp/$name"
	expect "$name gets an SVG" grep -q '^<svg' "$tmp/$name"
done
run build/play --board $two.in --answer $two.out --picture "$tmp/game.HTM"
expect 'game.HTM gets a page' grep -q '<script' "$tmp/game.HTM"
echo '<hello>' > "$tmp/words"
run build/view "$tmp/board" "$tmp/words"
expect 'unreadable text is quoted' printed 2 'line 1: &#60;hello&#62;'
expect 'on a plain board' count "class='open'" 0
long=$(printf '%0200d' 0)
echo "x$long" > "$tmp/words"
cp "$tmp/board" "$tmp/$long.in"
run build/view "$tmp/$long.in" "$tmp/words"
expect 'a quote that is cut ends in dots' said 2 '000...)'
expect 'a title that is cut begins with them' count '>\.\.\.0*\.in$' 1

try view BOARD="$tmp/board" ANSWER="$tmp/illegal" PICTURE="$tmp/game.html"
expect 'make view fails for a wrong answer' said 2 'lands on a peg'
expect 'after writing the page' grep -qF '"illegal": [[0,2,0,0]]' "$tmp/game.html"
try view BOARD="$tmp/board" SOLVER="cat $tmp/illegal; exit 1" PICTURE="$tmp/game.html"
expect "a failed solver's illegal move is marked" grep -qF '"illegal": [[0,2,0,0]]' "$tmp/game.html"
expect 'and explained' grep -qF 'exit status 1; in its output, move 2 (0 2 0 0) lands on a peg' "$tmp/game.html"
sed 9q $one.out | sed '$s/.*/Traceback (most recent call last): and so on/' > "$tmp/broken"
try view BOARD=$one.in SOLVER="cat $tmp/broken; kill -SEGV \$\$\$\$" PICTURE="$tmp/game.svg"
sed -n "s/^<text .*font-size:14.0px'>\(.*\)<.text>/\1/p" "$tmp/game.svg" > "$tmp/caption"
expect 'a long reason takes two lines, at the full size' [ $(($(wc -l < "$tmp/caption"))) = 2 ]
expect 'and loses no word' [ "$(tr '\n' ' ' < "$tmp/caption")" = "Score 0, $(grep 'solver failed' "$tmp/err") " ]

echo 1 0 0 2 0 | build/view --html "$tmp/pair" > "$tmp/out"
expect 'the page is given the score after each move' grep -qF '"scores": ["0.2222","0.1111"]' "$tmp/out"

cp "$tmp/ring" "$tmp/<script>\".in"
run build/view --html "$tmp/<script>\".in" "$tmp/none"
expect "a file's name opens no element" count '^script' 2
expect 'the page fetches nothing' count 'href\|src=\|@import\|http' 0
odd=$(printf '%s/<&\001.in' "$tmp")
cp "$tmp/ring" "$odd"
run build/view "$odd" "$tmp/none"
expect "a file's name cannot spoil the SVG" printed 0 '/&#60;&#38;?.in</text>'
finish_checks
