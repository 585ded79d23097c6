// The mustache template of a checker's `run` script, after its first two lines. add_scripted_checker() gives the values.
// `max_score` is set only if the script must give scores.
//
// An interactor runs in the background, and the shell closes its own copies of both streams. Otherwise the submission
// would not notice when the interactor closes its end.
//
// A message in testlib's report has its `<` and `"` escaped, so it cannot be mistaken for the result.
R"sh(input=$1 answer=$2 feedback=$3
shift 3
{{#arguments_in_answer}}
set -f
set -- $(head -n 1 "$answer")
tail -n +2 "$answer" >"$feedback/answer.txt"
answer=$feedback/answer.txt
{{/arguments_in_answer}}
{{#max_score}}
worth={{max_score}} score= all_or_nothing=1
for word; do
    shift
    case $word in
        --case-worth=*) worth=${word#*=} all_or_nothing=0 ;;
        --case-score=*) score=${word#*=} ;;
        --case-all-or-nothing) all_or_nothing=1 ;;
        *) set -- "$@" "$word" ;;
    esac
done
{{/max_score}}
{{#arguments}}set --{{{arguments}}}{{/arguments}}
{{^testlib}}
exec 3<&0
{{{command}}} "$input" "$answer" "$feedback" "$@" <&3 3<&- &
exec </dev/null >/dev/null 3<&-
wait $!
code=$?
{{/testlib}}
{{#testlib}}
export LC_ALL=C
output=$feedback/output.txt report=$feedback/report.xml log=$feedback/judgemessage.txt
: >"$report"
read_report() {
    grep -q '<result outcome = "partially-correct"' "$report" && code=99
    sed 's/<[^>]*>//g' "$report" >>"$log"
}
{{#interactor}}
exec 3<&0
{{{command}}} "$input" "$output" "$answer"{{#reports}} "$report" -appes{{/reports}} 2>>"$log" <&3 3<&- &
exec </dev/null >/dev/null 3<&-
wait $!
code=$?
read_report
[ $code = 7 ] && code=99
{{/interactor}}
{{^interactor}}cat >"$output"; code=0{{/interactor}}
{{#checker}}
check() {
    {{{command}}} "$input" "$output" "$answer" "$@" </dev/null >/dev/null 2>>"$log"
    code=$?
}
if [ $code = 0 ]; then
    : >"$report"
    check{{#reports}} "$report" -appes{{/reports}} "$@"
{{/checker}}
    read_report
{{#max_score}}
    percent={{#points_are_percent}}1{{/points_are_percent}}{{^points_are_percent}}0{{/points_are_percent}}
    points=$(sed -n 's/.*<result outcome = "[a-z-]*" points = "\([0-9.]*\)">.*/\1/p' "$report")
    [ -s "$report" ] || points=$(sed -n 's/^points \([0-9.][0-9.]*\).*/\1/p' "$log" | sort -u)
    if grep -q '<result outcome = "fail">Expected points, but infinity' "$report"; then
        check "$report" "$@"
        points=$(sed -n '1s/^\(message length exceeds [^:]*: \)\{0,1\}\([0-9.]*\).*/\2/p' "$report")
    fi
    if [ $code = 7 ]; then
        case $points in '' | *[!0-9.]*) exit 1 ;; esac
        points=$(awk -v p="$points" -v worth="$worth" -v all="$all_or_nothing" -v percent="$percent" 'BEGIN {
            if (percent) p = p * worth / 100
            if (p > worth) p = worth
            if (p >= worth - 1e-9 || (p > 0 && !all)) printf "%.12g\n", p }')
        code=1
        [ -n "$points" ] && code=0 && echo "$points" >"$feedback/score.txt"
    fi
{{/max_score}}
fi
rm -f "$output" "$report"
case $code in
    0) code=42 ;;
    1 | 2 | {{#fail_is_wrong_answer}}3 | {{/fail_is_wrong_answer}}4 | 8) code=43 ;;
    *) code=1 ;;
esac
{{/testlib}}
{{#arguments_in_answer}}rm -f "$answer"{{/arguments_in_answer}}
{{#max_score}}
if [ $code = 42 ] && [ ! -e "$feedback/nextpass.in" ]; then
    share=$(cat "$feedback/score_multiplier.txt" 2>/dev/null || echo 1)
    rm -f "$feedback/score_multiplier.txt"
    case $score in
        none) rm -f "$feedback/score.txt" ;;
        ?*) echo "$score" >"$feedback/score.txt" ;;
        *) [ -e "$feedback/score.txt" ] ||
            LC_ALL=C awk -v worth="$worth" -v share="$share" 'BEGIN { printf "%.12g\n", worth * share }' \
                >"$feedback/score.txt" ;;
    esac
fi
{{/max_score}}
exit $code
)sh"
