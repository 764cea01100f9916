# Boards as people save them, and boards that must be refused. The cases are printf formats.
. tests/suite/expect.sh
file=$tmp/board.txt

solve() {
	printf -- "$1" > "$file"
	run ./manyleft --work 1 "$file"
}

solve '4\n**.*\n*.**\n.***\n*..*\n'
expect 'the clean board' solved "$file"
cp "$tmp/out" "$tmp/clean"

while IFS='|' read -r form text; do
	solve "$text"
	expect "$form" printed_only "$tmp/clean"
	expect "$form, for the checker" answered "$file"
done << 'CASES'
CRLF|4\r\n**.*\r\n*.**\r\n.***\r\n*..*\r\n
CR|4\r**.*\r*.**\r.***\r*..*\r
no final newline|4\n**.*\n*.**\n.***\n*..*
Ctrl-Z|4\r\n**.*\r\n*.**\r\n.***\r\n*..*\r\n\032
Ctrl-Z after the last cell|4\n**.*\n*.**\n.***\n*..*\032
a UTF-8 mark|\357\273\2774\n**.*\n*.**\n.***\n*..*\n
UTF-16LE|\377\3764\0\r\0\n\0*\0*\0.\0*\0\r\0\n\0*\0.\0*\0*\0\r\0\n\0.\0*\0*\0*\0\r\0\n\0*\0.\0.\0*\0\r\0\n\0
UTF-16BE|\376\377\0004\0\n\0*\0*\0.\0*\0\n\0*\0.\0*\0*\0\n\0.\0*\0*\0*\0\n\0*\0.\0.\0*\0\n
blank lines|\n\n4\n\n**.*\n \n*.**\n\n.***\n*..*\n\n\n
indentation|  4\n\t**.*\n    *.**\n .***\n *..*\n
trailing spaces|4 \n**.*  \n*.**\t\n.*** \n*..* \n
no-break spaces|4\302\240\n\302\240**.*\n*.\302\240**\n.***\n*..*\302\240\n
Latin-1 no-break spaces|4\240\n\240**.*\n*.**\n.***\n*..*\n
spaces between cells|4\n* * . *\n* . * *\n. * * *\n* . . *\n
one line|4 **.* *.** .*** *..*\n
one line, cells apart|4 * * . * * . * * . * * * * . . *\n
one line, cells joined|4 **.**.**.****..*\n
a title|Sample Input 1\n4\n**.*\n*.**\n.***\n*..*\n
a numbered title in Cyrillic|\320\237\321\200\320\270\320\274\320\265\321\200 2\n4\n**.*\n*.**\n.***\n*..*\n
the same in UTF-16|\377\376\037\004@\0048\004<\0045\004@\004 \0002\0\n\0004\0\n\0*\0*\0.\0*\0\n\0*\0.\0*\0*\0\n\0.\0*\0*\0*\0\n\0*\0.\0.\0*\0\n\0
a Chinese title in UTF-16, with the byte of a line end|\376\377N\nO\213\0\n\0004\0\n\0*\0*\0.\0*\0\n\0*\0.\0*\0*\0\n\0.\0*\0*\0*\0\n\0*\0.\0.\0*\0\n
a title and a test count|Input:\n\n1\n4\n**.*\n*.**\n.***\n*..*\n
a test count|1\n4\n**.*\n*.**\n.***\n*..*\n
a test count on one line|1 4 **.* *.** .*** *..*
no size|**.*\n*.**\n.***\n*..*\n
no size, cells apart|* * . *\n* . * *\n. * * *\n* . . *\n
CASES

echo 0 > "$tmp/none"
for text in '1\n*\n' '1\n.\n' '1\n1\n*\n' '*' '2\n**\n*.\n'; do
	solve "$text"
	expect "the tiny board $text" printed_only "$tmp/none"
done

while IFS='|' read -r text message; do
	solve "$text"
	expect "'$text' is refused" refused 1 "manyleft: $file: $message"
	run build/check "$file" "$tmp/none"
	expect "'$text' is refused by the checker" refused 3 "$file"
done << 'CASES'
|no board found
 \n\n|no board found
Sample Input\n|found 'S'
3\n***\n**\n*.*\n|row 2 is uneven: every row needs 3 cells
3\r\n***\r\n*.*\r\n****\r\n|row 3 is uneven
3\r***\r*.*\r**|row 3 is uneven
3\n**\n**.*\n***\n|row 1 is uneven
3 ** **.* ***\n|row 1 is uneven
***\n*.\n***\n|row 2 is uneven
7\n  ***\n  ***\n*******\n***.***\n*******\n  ***\n  ***\n|row 1 is uneven: every row needs 7 cells
  ***\n  ***\n*******\n***.***\n*******\n  ***\n  ***\n|row 3 is uneven: every row needs 3 cells
***\n*.*\n***\n**.\n|the board is not square
3\n***\n*.*\n|row 3 of 3 is missing
3\n|row 1 of 3 is missing
1\n..\n|row 1 is uneven
3\n***\n*o*\n***\n|found 'o' (byte 111), but * is a peg and . a hole
3\n111\n101\n111\n|found '1' (byte 49), but * is a peg and . a hole
111\n101\n111\n|expected one size from 1 to 64
xxx\nxox\nxxx\n|found 'x'
3\n###\n#.#\n###\n|found '#'
3\n***\n*\302\267*\n***\n|found '?' (byte 183)
3\n***\n*\302\267**\n***\n|found '?' (byte 183)
*\302\267*\n**\n*.\n|found '?' (byte 183)
3\n***\n*\342\200\246\n***\n|found '?' (byte 226)
3x\n***\n*.*\n***\n|found 'x'
3 5\n*****\n**.**\n*****\n|expected one size from 1 to 64: the board is square
3 3\n***\n*.*\n***\n|expected one size
0\n|expected one size
-3\n***\n*.*\n***\n|expected one size
65\n|expected one size
4294967299\n***\n*.*\n***\n|expected one size
99999999999999999999999\n|expected one size
CASES

run ./manyleft "$tmp/missing"
expect 'a missing file' refused 1 "manyleft: $tmp/missing: "
run ./manyleft samples
expect 'a directory' refused 1 'manyleft: samples:'
run sh -c "{ echo 3; yes '*' | tr -d '\n'; } 2> /dev/null | ./manyleft"
expect 'an endless row' refused 1 'stdin: too much text'
run sh -c "yes '' 2> /dev/null | ./manyleft"
expect 'endless blank lines' refused 1 'too much text'

for extra in '****\n' '2\n**\n*.\n'; do
	solve "4\n**.*\n*.**\n.***\n*..*\n$extra"
	expect "the extra text $extra is reported" said 0 "$file: ignored"
	expect "the extra text $extra changes nothing" cmp -s "$tmp/clean" "$tmp/out"
done

run sh -c "cat $file | ./manyleft --work 1"
expect 'a pipe is not read beyond the board' printed_only "$tmp/clean"
run sh -c "printf '**.*\n*.**\n.***\n*..*\n****\n' | ./manyleft --work 1"
expect 'with no size line, a pipe is answered first' cmp -s "$tmp/clean" "$tmp/out"
expect 'and its extra row is then reported' said 0 'stdin: ignored'

build/generate 1 64 0.8 > "$tmp/large"
sed '1!s/./& /g' "$tmp/large" | tr '\n' ' ' > "$file"
run ./manyleft --work 1 "$file"
expect 'the largest board, spaced out on one line' solved "$tmp/large"
finish_checks
