print = Печать
print-title = Распечатать и играть
print-paper = Бумага
print-low-ink = Экономить краску
print-low-ink-help = Контуры на белом вместо цвета.
print-open = Открыть распечатку
