event-adjusted = Поправка вручную. { $change }
offer-adjust = { $change }
manual-line = Выполняется вручную: { $text }
manual-pointer = Чтобы выполнить это, выберите «Поправить».

error-adjust-nothing = Сейчас поправлять нечего. Повторите, когда партия начнётся.
error-adjust-not-now = Посреди шага такую поправку внести нельзя. Сначала завершите его.
error-adjust-what = После «adjust» укажите, что поправить: { $choices }.
error-adjust-whose = После «adjust { $what }» укажите, у кого: { $choices }.
error-adjust-figure = Для «{ $head }» нужно целое число от { $low } до { $high } или изменение в этих пределах вроде +1, а не «{ $value }».
error-adjust-choice = Для «{ $head }» сейчас не годится «{ $value }». Выберите одно из: { $choices }.
error-adjust-no-choice = Для «{ $head }» сейчас не из чего выбирать.
error-adjust-point = «{ $value }» — не точка. Пишите так: «{ $head } { $example }».
error-adjust-same = «{ $head } { $value }» ничего не изменит. Укажите другое значение.
