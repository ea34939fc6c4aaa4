# The models' names, by gang, rank and place among that rank. There are enough for any gang of 21 reputation.

name-lawmen-boss-1 = Sheriff Tull
name-lawmen-gunhand-1 = Ransom
name-lawmen-dude-1 = Abel
name-lawmen-dude-2 = Burke
name-lawmen-dude-3 = Clem
name-lawmen-dude-4 = Dobbs
name-lawmen-dude-5 = Emmett
name-lawmen-dude-6 = Floyd
name-lawmen-dude-7 = Gideon
name-lawmen-citizen-1 = Horace
name-lawmen-citizen-2 = Ives
name-lawmen-citizen-3 = Milton
name-lawmen-citizen-4 = Norris

name-cowboys-boss-1 = Major Brandt
name-cowboys-gunhand-1 = Laredo
name-cowboys-dude-1 = Hank
name-cowboys-dude-2 = Chet
name-cowboys-dude-3 = Slim
name-cowboys-dude-4 = Tex
name-cowboys-dude-5 = Wade
name-cowboys-dude-6 = Jed
name-cowboys-dude-7 = Orrin
name-cowboys-citizen-1 = Biscuit
name-cowboys-citizen-2 = Sprout

name-outlaws-boss-1 = Black Mott
name-outlaws-gunhand-1 = Razor
name-outlaws-dude-1 = Crow
name-outlaws-dude-2 = Lefty
name-outlaws-dude-3 = Weasel
name-outlaws-dude-4 = Patch
name-outlaws-dude-5 = Smoke
name-outlaws-dude-6 = Nails
name-outlaws-dude-7 = Mule
name-outlaws-citizen-1 = Flea
name-outlaws-citizen-2 = Gopher

name-desperados-boss-1 = Don Severo
name-desperados-gunhand-1 = El Gato
name-desperados-dude-1 = Ramon
name-desperados-dude-2 = Paco
name-desperados-dude-3 = Joaquin
name-desperados-dude-4 = Beto
name-desperados-dude-5 = Anibal
name-desperados-dude-6 = Lalo
name-desperados-dude-7 = Ismael
name-desperados-citizen-1 = Chepe
name-desperados-citizen-2 = Fermin
name-desperados-citizen-3 = Mateo
name-desperados-citizen-4 = Tomas
