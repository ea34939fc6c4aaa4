error-pack-sealed = ни один герой не откроет ни одну из этих дверей, и от входа не уйти. Откройте одну или уменьшите её число.

## Notes on the headings of an exported workbook

column-life = Здоровье героя, чудовища или подопечного.
column-melee = Бой. У героя — по числу на каждый из четырёх уровней: 2/3/3/4. Чудовище с пустой ячейкой так не атакует.
column-magic = Магия; пишется так же, как Бой.
column-speed = Скорость; пишется так же, как Бой. Даёт герою очки действий.
column-treasures = Сколько сокровищ может нести герой.
column-boons = Сколько преимуществ может быть у героя.
column-abilities = Когда, двоеточие, что происходит; между способностями — точка с запятой: «always: melee +1; use pay 2 glory: heal 1». Все слова перечислены в docs/dungeon-cards.md.
column-type = Локация: entrance (вход), passage (проход), room (комната). Задание: slay (убить), escort (проводить), search (найти), threat (испытание), sacrifice (жертва).
column-glory = Слава за победу во встрече в этой локации.
column-peril = Риск локации. У карты из колоды риска — её стоимость.
column-doors = Север, восток, юг и запад: wall (стена), open (проём), «locked 6» (замок) или «trapped 5» (ловушка).
column-hazard = pit (яма) или trap (ловушка) — им нужна угроза; fight (бой) — нужен страж.
column-threat = Характеристика и нужная сумма: «speed 6». Один кубик без прибавки: «die 4».
column-fail = Что бывает при провале: «wound 1, peril +2».
column-guardian = Код строки стража.
column-rooms = Коды одной или двух локаций задания. Подопечного ведут из первой во вторую.
column-sacrifice = Что отдают в каждой комнате: «4 glory», «2 life», «3 peril» или «1 treasure».
column-reward = Что даёт задание: «loot, peril -3».
column-breed = undead (нежить), beast (зверь), spirit (дух), construct (истукан), human (человек), demon (демон), dragon (дракон), giant (великан).
column-double = yes — сражается характеристиками самого героя.
column-copies = Сколько таких карт в колоде. Если пусто — одна.
column-boss = yes — последнее чудовище в варианте с боссом.
column-turns = Сколько ходов длится проклятие. Если пусто — пока его не снимет способность.
column-effect = Для сдвига: shift-turn, shift-move, shift-swap. Для захвата: warp-any, warp-room, warp-passage, recall.
column-price = Цена в лавке, в очках славы.
column-consumable = yes — сбрасывается, когда сработает.

## The guide on the page

sheet-sample =
    вид | название рус | цена | способности
    сокровище | Цеп | 3 | всегда: бой +1
    преимущество | Знахарь | 4 | применить за 2 славы: лечение 1
words-triggers = Способность начинается с того, когда она действует
words-clauses = До двоеточия могут стоять
words-conditions = После «если» идёт условие, например «здоровье <= 2» или «против нежити»
words-effects = После двоеточия идут эффекты, обычно с числом: «бой +1, лечение 2»
words-breeds = Породы
words-locations = Типы локаций
words-doors = Двери, две последние — с числом
words-hazards = Опасности
words-threats = Угроза, вместе с нужной суммой
words-quests = Типы заданий
words-sacrifices = Жертва, после числа
