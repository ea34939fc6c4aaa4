pack-written = Written: { $file }. Rows: { $count }.
pack-shelved = Imported. Rows: { $count }. Play it: lonetable play { $game } --set pack={ $pack }
pack-sound = { $file }: no faults. It is for { $game }. Rows: { $count }.

error-pack-usage = Those are not the arguments that it takes. Write: { $usage }
error-pack-over-itself = { $file } is the file that is being read. Give --out another name.
