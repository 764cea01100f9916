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
	expect "'$text' is refused" refused 1 "manyleft: $file:$message"
done << 'CASES'
|1: no board found
 \n\n|3: no board found
Sample Input\n|2: expected a size from 1 to 64
3\n***\n**\n*.*\n|3: row 2 has 2 cells, expected 3
3\r\n***\r\n*.*\r\n****\r\n|4: row 3 has 4 cells, expected 3
3\r***\r*.*\r**|4: row 3 has 2 cells, expected 3
3\n**\n**.*\n***\n|2: row 1 has 2 cells, expected 3
3 ** **.* ***\n|1: row 1 has 2 cells, expected 3
***\n*.\n***\n|2: row 2 has 2 cells, expected 3
3\n***\n*.*\n|4: row 3 of 3 is missing
3\n|2: row 1 of 3 is missing
3\n***\n*o*\n***\n|3: row 2, cell 2 is not * or .
3\n***\n*.\0*\n***\n|3: row 2, cell 3 is not * or .
3\n***\n*\342\200\246\n***\n|3: row 2, cell 2 is not * or .
3x\n***\n*.*\n***\n|1: row 1, cell 1 is not * or .
0\n|1: expected a size from 1 to 64
-3\n***\n*.*\n***\n|1: expected a size from 1 to 64
65\n|1: expected a size from 1 to 64
4294967299\n***\n*.*\n***\n|1: expected a size from 1 to 64
99999999999999999999999\n|1: expected a size from 1 to 64
CASES

run ./manyleft "$tmp/missing"
expect 'a missing file' refused 1 "manyleft: $tmp/missing: "
run ./manyleft samples
expect 'a directory' refused 1 'manyleft: samples:'
run sh -c "{ echo 3; yes '*' | tr -d '\n'; } 2> /dev/null | ./manyleft"
expect 'an endless row' refused 1 'stdin:2: too much text'
run sh -c "yes '' 2> /dev/null | ./manyleft"
expect 'endless blank lines' refused 1 'too much text'

for extra in '****\n' '2\n**\n*.\n'; do
	solve "4\n**.*\n*.**\n.***\n*..*\n$extra"
	expect "the extra text $extra is reported" said 0 "$file:6: ignored"
	expect "the extra text $extra changes nothing" cmp -s "$tmp/clean" "$tmp/out"
done

build/generate 1 64 0.8 > "$tmp/large"
sed '1!s/./& /g' "$tmp/large" | tr '\n' ' ' > "$file"
run ./manyleft --work 1 "$file"
expect 'the largest board, spaced out on one line' solved "$tmp/large"
finish_checks
