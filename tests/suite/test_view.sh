# The picture of a game.
. tests/suite/expect.sh

count() { [ "$(tr '<' '\n' < "$tmp/out" | grep -c -e "$1")" = "$2" ]; }

run build/view samples/contest-1.in samples/contest-1.out
expect 'the score is shown' printed 0 'Score 8/36 = 0.2222'
expect 'the start, the game and the finish show their pegs' count '^circle cx' $((21 + 21 + 8))
expect 'each move takes a peg away' count "^animate attributeName='r'" 13
expect 'nothing is fetched from elsewhere' count 'href\|^script\|@import' 0
expect 'groups are closed' count '^/g>' "$(tr '<' '\n' < "$tmp/out" | grep -c '^g ')"

printf '3\n***\n*.*\n***\n' > "$tmp/ring"
echo 0 > "$tmp/none"
run build/view "$tmp/ring" "$tmp/none"
expect 'walls are marked' count "^rect class='wall'" 4

run build/view samples/contest-1.in "$tmp/none"
expect 'a wrong answer is explained' said 1 'still open'
finish_checks
