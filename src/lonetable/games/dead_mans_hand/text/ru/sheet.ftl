## Notes on the headings of an exported workbook

column-gang = lawmen, cowboys, outlaws или desperados. Карта без фракции есть у всех.
column-value = От 2 до 10, j, q, k, a или joker. У каждой фракции должно быть по одной карте каждого достоинства.
column-effect = Что делает карта, одним словом, например sharpen. Все слова перечислены в docs/scenes.md.
column-amount = Величина эффекта: маркеры, карты или прибавка.
column-rank = Ранг легенды, например boss или gunhand.
column-weapon = Оружие легенды, например pistol или rifle.
column-rep = Сколько репутации стоит легенда.
column-knack = quick-draw, marksman, brawler, fleet, fanning, lucky, slippery или tough.
column-rosters = Готовые составы фракции через точку с запятой: «boss dude:rifle dude».
column-type = Здание: saloon, jail, bank, store, stable, church, hotel, house. Препятствие: barrels, crates, wagon, trough, fence, cattle, counter, table.
column-x = Миллиметры от западного края стола.
column-y = Миллиметры от северного края стола.
column-width = Ширина здания, препятствия или стола в миллиметрах.
column-depth = Глубина здания в миллиметрах.
column-facing = Куда смотрит фасад: north, east, south или west.
column-doors = Для каждой — стена, отступ вдоль неё и, если нужно, ширина: «front 80; back 40 30».
column-windows = Пишутся так же, как двери.
column-inner = Глубина, на которой стоит перегородка, место её двери и, если это решётка, слово bars.
column-roof = pitched (скатная), flat (плоская) или balcony (с балконом). На две последние можно подняться, и им нужна лестница.
column-stairs = stairs или ladder, стена и отступ вдоль неё: «ladder right 135».
column-turned = yes — препятствие повёрнуто на четверть оборота.
column-length = Длина препятствия или стола в миллиметрах.
column-low = yes — препятствие преодолевают без штрафа, no — оно преграждает путь. Если пусто, низкими считаются все, кроме повозки и скота.
column-street = Обе стороны улицы в миллиметрах от западного края стола: «340/560».
column-side = Для фракции: good, bad или any. Для группы: good, bad или each.
column-like = Наша фракция, у которой берутся картинки и недостающие карты.
column-suit = spades, hearts, clubs или diamonds.
column-shotguns = Скольким бойцам можно дать дробовики.
column-specials = Особые правила фракции или сцены через точку с запятой. Список — в docs/reference.md.
column-hits = Столько маркеров выводят персонажа этого ранга из игры.
column-nerve = Наименьший бросок десятигранника, проходящий испытание духа.
column-shoot = Прибавка к выстрелу.
column-brawl = Прибавка в драке.
column-guns = Что можно носить кроме пистолета: rifle, repeater, shotgun.
column-least = Сколько персонажей этого ранга обязательно в составе.
column-most = Сколько персонажей этого ранга можно взять.
column-spare = yes — есть запасной пистолет.
column-cast = Состав обеих сторон: «21 points; 5 cards».
column-good = Состав хороших или слова в конце сцены, которую они выиграли.
column-bad = Состав плохих или слова в конце сцены, которую они выиграли.
column-endings = Чем кончается сцена: «a side is wiped out; good lasts 6 turns».
column-towns = Города, в которых играют сцену. Если пусто, годится любой подходящий.
column-draw = Слова в конце сцены при ничьей.
column-advice = Совет, который показывают рядом с правилами сцены.
column-role = Код, которым фразы сцены называют эту группу.
column-who = Кто входит в группу: «the rest», «the boss», «the best 2».
column-where = Где они начинают: «within 20 of the jail; in the open».
column-enters = Когда они вступают: «at once», «in turn 2», «once freed».
column-scenes = Сцены сюжета по порядку.
column-carry = Что переходит дальше: «the winner has 1 more card».

## The guide on the page

sheet-sample =
    вид | название рус | фракция | ранг | оружие | репутация | умение
    легенда | Старая Мэг | бандиты | боец | дробовик | 4 | везучий
words-gangs = Фракции
words-values = Достоинство карты, кроме чисел от 2 до 10
words-effects = Эффект карты
words-ranks = Ранги
words-weapons = Оружие
words-knacks = Умения
words-buildings = Здания
words-obstacles = Препятствия
words-facings = Куда смотрит фасад
words-roofs = Крыши
words-parts = Стены, лестницы и решётка камеры
words-sides = Стороны
words-suits = Масти
words-special-rules = Особые правила фракции
