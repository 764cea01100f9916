# Boards as people save them, and boards that must be refused. The cases are printf formats.
. tests/suite/expect.sh
file=$tmp/board.txt
grid='**.*\n*.**\n.***\n*..*'
clean="4\n$grid\n"

solve() {
	printf -- "$1" > "$file"
	run ./manyleft --work 1 "$file"
}

solve "$clean"
expect 'the clean board' solved "$file"
cp "$tmp/out" "$tmp/clean"

# In UTF-16, a NUL stands after each character (little-endian) or before it (big-endian).
crlf=$(printf '%s' "$clean" | sed 's/\\n/\\r&/g')
little=$(printf '%s' "$crlf" | sed 's/\\*./&\\000/g')
big=$(printf '%s' "$crlf" | sed 's/\\*./\\000&/g')
while IFS='|' read -r form text; do
	solve "$text"
	expect "$form" printed_only "$tmp/clean"
	expect "$form, for the checker" answered "$file"
done << CASES
CRLF|$crlf
CR|4\r**.*\r*.**\r.***\r*..*\r
no final newline|4\n$grid
Ctrl-Z|$crlf\032
Ctrl-Z after the last cell|4\n$grid\032
a UTF-8 mark|\357\273\277$clean
UTF-16LE|\377\376$little
UTF-16BE|\376\377$big
a Cyrillic title in UTF-16|\377\376\037\004@\0048\004<\0045\004@\004 \0002\0\n\000$little
a Chinese one, with the byte of a line end|\376\377N\nO\213\0\n$big
blank lines|\n\n4\n\n**.*\n \n*.**\n\n.***\n*..*\n\n\n
indentation|  4\n\t**.*\n    *.**\n .***\n *..*\n
trailing spaces|4 \n**.*  \n*.**\t\n.*** \n*..* \n
no-break spaces|4\302\240\n\302\240**.*\n*.\302\240**\n.***\n*..*\302\240\n
Latin-1 no-break spaces|4\240\n\240$grid\n
spaces between cells|4\n* * . *\n* . * *\n. * * *\n* . . *\n
one line|4 **.* *.** .*** *..*\n
one line, cells apart|4 * * . * * . * * . * * * * . . *\n
one line, cells joined|4 **.**.**.****..*\n
one line, spaced anyhow, above blank lines|4 ** .**.* *.****. .*\n\n \n
a title|Sample Input 1\n$clean
a numbered title in Cyrillic|\320\237\321\200\320\270\320\274\320\265\321\200 2\n$clean
a numbered title|1.\302\240Example\n$clean
a number for a title|1.\n$clean
a date|2026-12-27\n$clean
a title between stars|*** Board ***\n$clean
an underlined title|Board\n-----\n$clean
a Punjabi title, which UTF-16 cuts into lines|\377\376*\np\n\034\n>\n,\n@\n\r\0\n\000$little
a title and a test count|Input:\n\n1\n$clean
a test count|1\n$clean
a test count on one line|1 4 **.* *.** .*** *..*
a test count above one line|1\n4 **.* *.** .*** *..*
a number over 64, which is a title|65\n$grid\n
and one that would wrap round to 3|4294967299\n$grid\n
a ruler|  0123\n0 **.*\n1 *.**\n2 .***\n3 *..*\n
a Markdown table|| a | b | c | d |\n|---|---|---|---|\n| * | * | . | * |\n| * | . | * | * |\n|.|*|*|*|\n|*|.|.|*|\n
no size|$grid\n
no size, cells apart|* * . *\n* . * *\n. * * *\n* . . *\n
a title and no size|My board\n$grid\n
titles with a full stop and a number, and no size|board.txt\n\nExample 1\n$grid\n
a code fence and no size|\140\140\140\n$grid\n\140\140\140\n
a spreadsheet's heading|A,B,C,D\n*,*,.,*\n*,.,*,*\n.,*,*,*\n*,.,.,*\n
commas|*,*,.,*\r\n*,.,*,*\r\n.,*,*,*\r\n*,.,.,*\r\n
semicolons, and an empty row|4;;;\r\n*;*;.;*\r\n*;.;*;*\r\n;;;\r\n.;*;*;*\r\n*;.;.;*\r\n
quoted cells|"4","","",""\n"*","*",".","*"\n"*",".","*","*"\n".","*","*","*"\n"*",".",".","*"\n
quoted rows|"**.*"\n"*.**"\n".***"\n"*..*"\n
dimensions and no size|4x4\n$grid\n
the size twice, which is a title|4 4\n$grid\n
a numbered title and no size|1. Warm-up\n$grid\n
a number for a title, and no size|1.\n$grid\n
a star for a title, and no size|*\n$grid\n
a UTF-16 title that begins with the byte of a 7|\377\3767\0040\004\n\000${little#*n?000}
two marks|\377\376\377\376$little
numbered columns|0,1,2,3\n*,*,.,*\n*,.,*,*\n.,*,*,*\n*,.,.,*\n
numbered rows and columns|,0,1,2,3\n0,*,*,.,*\n1,*,.,*,*\n2,.,*,*,*\n3,*,.,.,*\n
numbered rows and lettered columns|\tA\tB\tC\tD\n1\t*\t*\t.\t*\n2\t*\t.\t*\t*\n3\t.\t*\t*\t*\n4\t*\t.\t.\t*\n
numbered rows in one column|,0\n0,**.*\n1,*.**\n2,.***\n3,*..*\n
a size and numbered rows|4\n4 **.*\n3 *.**\n2 .***\n1 *..*\n
stray bytes of marks beside full rows|4\n**.*\302\273\n\277*.**\n.*\377**\n*..*\357\273\n
a code fence|\140\140\140text\n$clean\140\140\140\n
CASES

echo 0 > "$tmp/none"
for text in '1\n*\n' '1\n.\n' '1\n1\n*\n' '2\n**\n*.\n' '**\n*.\n' '2\n*,*\n*,*\n' '2 ** *.\n'; do
	solve "$text"
	expect "the tiny board $text" printed_only "$tmp/none"
	expect "the tiny board $text, for the checker" answered "$file"
done

# both_refuse WHAT LINE MESSAGE: the solver has run on the file, and the checker must agree with it.
both_refuse() {
	expect "$1 is refused" refused 1 "manyleft: $file:$2: $3"
	run build/check "$file" "$tmp/none"
	expect "$1 is refused by the checker" refused 3 "$file: line $2: $3"
}

while IFS='|' read -r text line message; do
	solve "$text"
	both_refuse "'$text'" "$line" "$message"
done << 'CASES'
|1|no board found
 \n\n|2|no board found
Sample Input\n|1|no board found
*\n*\n*\n|3|no board found
3\n***\n**\n*.*\n|3|row 2 has 2 cells, expected 3
3\r\n***\r\n*.*\r\n****\r\n|4|row 3 has 4 cells
3\r***\r*.*\r**|4|row 3 has 2 cells
3\n**\n**.*\n***\n|2|row 1 has 2 cells
3 *** *.* ***o\n|1|no board found
***\n*.\n***\n|2|row 2 has 2 cells
7\n  ***\n  ***\n*******\n***.***\n*******\n  ***\n  ***\n|2|row 1 has 3 cells, expected 7
  ***\n  ***\n*******\n***.***\n*******\n  ***\n  ***\n|3|row 3 has 7 cells, expected 3
***\n*.*\n***\n**.\n|4|the board is not square
***\n*.*\n***\n*\n|4|the board is not square
1 ***\n2 *.*\n3 ***\n4 **.\n|4|the board is not square
3\n***\n*.*\n|3|row 3 of 3 is missing
3\n|1|row 1 of 3 is missing
1\n..\n|2|row 1 has 2 cells
3\n***\n*o*\n***\n|3|row 2, cell 2 is mistyped; write * for a peg and . for a hole
3 *o* *** ***\n|1|no board found
3\n111\n101\n111\n|2|row 1 has 0 cells, expected 3; write * for a peg
111\n101\n111\n|3|no board found of size 1 to 64; write * for a peg
1,1,1\n1,0,1\n1,1,1\n|3|no board found of size 1 to 64; write * for a peg
011\n101\n111\n|2|row 1 has 0 cells, expected 11; write * for a peg
xxx\nxox\nxxx\n|3|no board found of size 1 to 64; write * for a peg
3\n*,*,*\n*,,*\n*,*,*\n|3|row 2 has 2 cells, expected 3; write * for a peg and . for a hole
*,*,,*,*\n*,*,,*,*\n,,,,\n*,*,,*,*\n*,*,,*,*\n|5|a full or empty board needs a size line and unnumbered rows; write * for a peg and . for a hole
** *\n** *\n\n** *\n|4|a full or empty board
*,,*\n,,\n*,,*\nThe end.\n|4|a full or empty board
1,,,\n2,,*,\n3,*,,*\n|2|a full or empty board
1,,,,\n2,*,*,*,*\n3,,,,\n4,,*,,\n|3|text follows a 2 x 2 board on one line
N=4\n 1 2 3 4\n1 . 8 * *\n2 * * * *\n3 . * * *\n4 * * . *\n|5|text follows a 2 x 2 board on one line
2 . * * *\n* * * * *\n* * . * *\n* * * * *\n* * * * *\n|2|text follows a 2 x 2 board on one line
**,\n*.*\n***\n|2|row 2 has 3 cells, expected 2
o**\n*.*\n***\n|3|row 3 of 3 is missing, or one is mistyped
..o\n*.*\n***\n|3|row 3 of 3 is missing, or one is mistyped
Title\n**o\n*.*\n***\n|4|row 3 of 3 is missing, or one is mistyped
ooo\n*.*\n***\n|3|row 3 of 3 is missing
3\n###\n#.#\n###\n|2|row 1, cell 1 is mistyped
3\n***\n*\302\267*\n***\n|3|row 2, cell 2 is mistyped
3\n***\n*\302\267**\n***\n|3|row 2, cell 2 is mistyped
3\n***\n*\342\200\246\n***\n|3|row 2, cell 2 is mistyped
3\n*\302\273.\n***\n.*.\n|2|row 1 has 2 cells
3 5\n*****\n**.**\n*****\n|4|row 4 of 5 is missing
0\n|1|no board found of size 1 to 64
65\n|1|no board found of size 1 to 64
99999999999999999999999\n|1|no board found of size 1 to 64
*|1|no board found
1 *|1|no board found
**\n**\n|2|a full or empty board
..\n..\n|2|a full or empty board
2 ** **\n|1|a full or empty board
2\n1 ..\n..\n|3|a full or empty board
000\n0**\n0**\n|3|a full or empty board
0,*,*,.,*,3\n1,*,.,*,*,3\n2,*,*,.,.,2\n3,.,*,*,*,3\n|4|no board found
1 **.* 1\n2 *.** 2\n3 **** 3\n4 .*** 4\n|4|no board found
1 *o***\n2 ****o\n3 o****\n4 *****\n5 *o***\n|5|row 2, cell 2 is mistyped
2 ** .*\n3 ** **\n4 ** **\n5 *. **\n|2|text follows a 2 x 2 board on one line
3 **. *** .*.\nThe end.\n|2|text follows a 3 x 3 board on one line
3 **. *** .*. The end.\n|1|no board found
3\n2 **.*\n|2|row 1 has 4 cells, expected 3
CASES

# The padding puts the board's last cell on the last byte that may be read.
solve "%1048555s4\n$grid"
expect 'a file of just 1 MB' printed_only "$tmp/clean"
expect 'a file of just 1 MB, for the checker' answered "$file"
solve "%1048555s4\n$grid*"
both_refuse 'a row that the limit cuts' 5 'too much text'

for note in '* note' '... and so on'; do
	solve "$grid\n\n$note\n"
	expect "'$note' below a grid is no row" said 0 "$file:6: ignored"
	expect "'$note' is none for the checker" answered "$file"
done

for board in "$grid\n" "$clean"; do
	solve "$board%1048576s\n"
	expect 'over 1 MB below a board gets the warning' said 0 'ignored the text after the board'
	expect 'and changes nothing' answered "$file"
done
solve "2 **.*\n%1048576s\n"
both_refuse 'a board on one line, in an input whose end is not seen' 2 'too much text'

run ./manyleft "$tmp/missing"
expect 'a missing file' refused 1 "manyleft: $tmp/missing: "
run ./manyleft samples
expect 'a directory' refused 1 'manyleft: samples:'
run sh -c "{ echo 3; yes '*' | tr -d '\n'; } 2> /dev/null | ./manyleft"
expect 'an endless row' refused 1 'stdin:2: too much text'
run sh -c "yes title 2> /dev/null | ./manyleft"
expect 'an endless title' refused 1 'too much text'
run sh -c "yes '' 2> /dev/null | ./manyleft"
expect 'endless blank lines' refused 1 'too much text'

for extra in '****\n' '2\n**\n*.\n'; do
	solve "$clean$extra"
	expect "the extra text $extra is reported" said 0 "$file:6: ignored"
	expect "the extra text $extra changes nothing" cmp -s "$tmp/clean" "$tmp/out"
done

run sh -c "cat $file | ./manyleft --work 1"
expect 'a pipe is not read beyond the board' printed_only "$tmp/clean"
run sh -c "printf '$grid\n****\n' | ./manyleft --work 1"
expect 'with no size line, a tall grid is refused from a pipe too' refused 1 'stdin:5: the board is not square'
run sh -c "printf '$grid\nThe end\n' | ./manyleft --work 1"
expect 'a note below it changes nothing' cmp -s "$tmp/clean" "$tmp/out"
expect 'and is reported' said 0 'stdin:5: ignored'

build/generate 1 64 0.8 > "$tmp/large"
sed '1!s/./& /g' "$tmp/large" | tr '\n' ' ' > "$file"
run ./manyleft --work 1 "$file"
expect 'the largest board, spaced out on one line' solved "$tmp/large"
{ echo 65 && sed '1d;$p' "$tmp/large" | sed 's/$/./'; } > "$file"
run ./manyleft "$file"
both_refuse 'a larger board' 2 'no board found of size 1 to 64'
finish_checks
