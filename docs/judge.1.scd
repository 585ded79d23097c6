JUDGE(1) "xorjudge"

# NAME

judge - practise competitive programming, set problems and run contests

# SYNOPSIS

*judge* _command_ [_arguments_] [_options_]

# DESCRIPTION

*judge* compiles a solution, runs it in a sandbox on a problem's test cases, and
gives a verdict. To solve your first problem, run *judge start*, read the
statement with *judge show*, edit the new file, and run *judge run*.

_PROBLEM_ is the name of a bundled problem, such as *nim*, or a problem's folder
or zip, which may hold only pairs of files such as 1.in and 1.out. Without it,
the practice commands use the problem that you are working on in the current
folder. *judge* _command_ *--help* lists a command's options.

# PRACTICE

*judge lesson* [_PROBLEM_]
	Show the first lesson, on binary numbers and the bit operators, or the lesson of another problem.

*judge list*
	List the bundled problems, in the order in which to learn them. A terminal shows the tracks, and the
	problems of only your current track, unless you add *--all* or a filter.
	*--tags* shows the tags of unsolved problems too.

*judge start* [_PROBLEM_]
	Write a starter file, and the problem's public files, in this folder.
	With no _PROBLEM_, take your next one, or the first unsolved one of *--track* _ID_.

*judge show* [_PROBLEM_]
	Show the statement. *--web* opens it in a browser, and *--language* _CODE_ chooses its language.

*judge run* [_PROBLEM_] [_FILE_...]
	Judge each file as one submission. The output files for an output-only problem are one submission together.

*judge run* [_PROBLEM_] _FILE_ *--input* _INPUT_ [*--answer* _ANSWER_]
	Run on one input, with or without a problem, and show all that the program prints. *-* is standard input.

*judge add-test* [_PROBLEM_] [*--input* _INPUT_] [*--answer* _ANSWER_]
	Add a test case of your own to a problem. Without *--input*, type it or send it through a pipe.

*judge list-tests* [_PROBLEM_]
	Show the test cases that you added, and those that the judge saved.

*judge remove-test* [_PROBLEM_] _NAME_
	Remove one of those test cases.

*judge watch* [_PROBLEM_] [_FILE_]
	Judge your solution each time that you save it.

*judge hint* [_PROBLEM_]
	Show the next hint, or the editorial.

*judge solution* [_PROBLEM_]
	Show the reference solution of a problem that you have solved, as one file. *--out* _FILE_ saves it, and *--anyway* shows it for an unsolved problem.

*judge stress* [_PROBLEM_] [_FILE_]
	Find a small input on which your solution fails.

*judge progress*
	Show what you have solved, how fast it ran, and when you practised.

*judge bundle* _FILE_
	Join a C or C++ file and its headers into one file, for an online judge.

*judge listen*
	Receive problems from the Competitive Companion browser extension.

*judge checker* [_PROBLEM_]
	Write a checker for you to complete, and remember it for the problem.

*judge forget* [_PROBLEM_]
	Forget the problem's tolerance, letter case, checker and stress test programs.

# SETTING PROBLEMS AND GRADING

*judge new* _NAME_
	Create a small working problem that you can change into your own.
	With *--from* _TESTS_, make it from a folder or zip of inputs and answers.

*judge generate* _PROBLEM_
	Generate the test cases, and list or write them.

*judge verify* [_PROBLEM_...]
	Check the test data and the verdicts of the jury solutions.

*judge audit* _PROBLEM_
	Find the bugs that the test cases would miss.

*judge export* _PROBLEM_
	Write the problem as a zip for DOMjudge or Kattis.

*judge booklet* _PROBLEM_... *--out* _FILE_
	Write problems, a contest or their editorials as one PDF or HTML file.

*judge grade* _CLASS_ _PROBLEM_...
	Judge a class's submissions, and write a gradebook and a feedback file for
	each student. *--roster* _FILE_ fills in Moodle's grading worksheet, Canvas's
	gradebook export or a list of students. *--weights*, *--deadline*,
	*--late-penalty* and *--count* decide the points. A problem that is written as
	q1=nim also takes the files that are named q1.

*judge similar* _PATH_ [_PROBLEM_...]
	Find pairs of similar programs in a class or a contest, and show them side
	by side in similar.html. *--starter* _FILE_ names code that everyone was
	given, and *--all* lists every pair.

# CONTESTS

*judge contest new* _DIR_ *--problems* _LIST_
	Create a contest's folder, with password slips to print. _LIST_ may be a
	bundled contest (*beginner*, *olympiad*, *icpc* or *xor*), a folder of problems, or a BAPCtools, CMS or Polygon contest. With
	*--rules course* it creates a course, by default with all the bundled problems.

*judge contest rehearse* _DIR_
	Test your set-up with a short simulated contest.

*judge contest serve* _DIR_
	Run the contest's web server and judge its submissions. It also runs the
	jury solutions, and warns if a time limit does not suit this computer.
	With *--print-command*, teams can print.

*judge contest standings* _SOURCE_
	Print the scoreboard of a contest's folder or of a CLICS event feed.
	With *--group*, it ranks only one group of teams.

*judge contest export* _DIR_
	Write the event feed, the results and a static web site.

*judge contest marks* _DIR_
	Write a course's marks and feedback, for a course site.

*judge contest backup* _DIR_ _FILE_
	Copy the contest's database, even while it is being served.

*judge contest restore* _DIR_ _FILE_
	Restore the contest from a backup.

*judge worker* _FILE_
	Help to judge a contest that another machine serves.

*judge submit* _FILE_...
	Submit a solution to a contest and wait for the verdict.

*judge sign-out*
	Sign out of the contest that *judge submit* signed in to.

# THIS MACHINE

*judge doctor*
	Check this machine's sandbox, languages and timing.

*judge settings* [*--forget* _NAME_]
	Show or forget the folders and macros that *-I* and *-D* have remembered.

*judge cache* [*clean*]
	Show the size of the cache, or empty it.

*judge completion* _SHELL_
	Print a script for tab completion in bash or zsh.

# OPTIONS THAT CHANGE A PROBLEM

*--time-limit* _SECONDS_, *--memory-limit* _MIB_
	Use this limit in place of the problem's.

*--time-limit fit*
	Derive the time limit from the jury solutions on this computer.

*--input-file* _NAME_, *--output-file* _NAME_
	Programs use this file in place of standard input or standard output.
	Not for *new* and *export*.

*--tolerance* _E_
	Accept real numbers with this absolute or relative error.
	*run*, *watch* and *stress* remember it for the problem, and take and remember the next two as well.

*--letter-case* exact|any|yes-no
	The letter case that is accepted. With yes-no, only the words YES and NO may be in any letter case.

*--checker* _FILE_
	Judge the output with this ICPC or testlib checker.

# OPTIONS FOR YOUR OWN PROGRAMS

*run*, *watch* and *stress* take these options.

*-I* _DIR_, *-D* _NAME_[=_VALUE_]
	Look for C and C++ headers in this folder too, or define this macro.
	Both are remembered, unless you add *--no-remember*.

*--debug*
	Build with sanitizers and assertions, and print a command for gdb after a failure.

# COMMON OPTIONS

*--json*
	Print the result as JSON.

*--force*
	Overwrite files that you wrote or edited.

*-j*, *--jobs* _N_
	How many jobs to run at once. The default is one for each core.

*--fresh*
	Compile and run everything again, ignoring the cache.

*--why*
	Say why each step could not be taken from the cache.

*--root* _DIR_
	The folder that a problem's links may point into.

*--sandbox* _LEVEL_
	*namespaces*, *landlock* or *none*. The default is the strongest that works.

# EXIT STATUS

*0*
	The solution was accepted, or the command succeeded.

*1*
	The solution was rejected, or a check failed.

*2*
	The command was used wrongly, or the problem is broken.

*3*
	An internal error, such as a missing compiler or a full disk.

# FILES

_~/.config/xorjudge/_
	Your settings, languages and starter files. *XDG_CONFIG_HOME* moves it.

_~/.local/share/xorjudge/_
	Your progress and saved test cases. *XDG_DATA_HOME* moves it.

_~/.cache/xorjudge/_
	Compiled programs and generated test cases. *XDG_CACHE_HOME* moves it.

# ENVIRONMENT

*NO_COLOR*
	If it is set and not empty, the output has no colours.

*XORJUDGE_PASSWORD*
	The password for *judge submit*.

# SEE ALSO

The manual is in _share/doc/xorjudge/docs/_, under the folder where the judge is
installed, such as _/usr_.
