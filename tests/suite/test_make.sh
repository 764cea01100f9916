# The Makefile's own logic. No recipe runs here.
. tests/suite/expect.sh

while IFS='|' read -r call ignored; do
	run make -n $call
	warned=$(sed -n 's/.* \([A-Z]*\) is ignored by .*/\1/p' "$tmp/err")
	expect "make $call warns of '$ignored'" [ "$(echo $warned)" = "$ignored" ]
done << 'CASES'
check VS=other|VS
check BOARD=b SEED=1|SEED
check N=12|N
check SEED=1 N=12 LIMIT=1 KEEP=k VS=|
check BOARD=b ANSWER=a SOLVER=s|SOLVER
view BOARD=b PICTURE=p CC=cc|
bench BOARD=b SEEDS=1-9 D=0.9|SEEDS D
bench BOARD=b VS=v SAVE=s BASE=b KEEP=k JOBS=1 LIMIT=2 SOLVER=s|
bench WORK=9|WORK
ablate N=12 D=0.9 JOBS=1 WORK=9|
generate bench N=12 VS=v|
SEED=1|SEED
CASES

run env VS=other make -n check
expect 'the environment gets no warning' [ ! -s "$tmp/err" ]
run env BOARD=b make -n bench SEEDS=1
expect 'seeds on the command line beat a BOARD in the environment' printed 0 --seeds
finish_checks
