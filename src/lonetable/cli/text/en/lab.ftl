lab-playing = Playing
lab-stopped = Stopped early. Games played: { $played }.
lab-report-written = The report is in { $file }.
lab-saved = Saved. Play it: lonetable play { $game } --preset { $name }

error-bad-share = { $flag } can't be "{ $value }". Give a share from { $least } to 1, such as 0.5 or 50%.
error-no-target = No target is given. Add the win rate to aim for, such as --target 0.5.
error-flags-clash = { $first } and { $second } don't go together. Leave one out.
