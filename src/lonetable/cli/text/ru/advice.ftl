solve-building = Строится таблица
solve-figure = { NUMBER($value, maximumFractionDigits: 12) }%
solve-exact = При лучшей игре шанс на победу — { $chance }. Это точное значение.
solve-estimate =
    По таблице решателя шанс на победу при лучшей игре — примерно { $chance }. Для точного ответа эти правила слишком сложны.
    Бот, игравший по этой таблице, одержал { $rate } побед (партий: { $games }; интервал 95%: от { $low } до { $high }).

hint-first = О советах останется пометка в записи партии.
    .ask = Показать совет?
hint-best = Лучше всего: { $choice }. { $reason }
hint-chances = Шанс на победу в партии: { $chances }.
hint-outranked = Это оценки, поэтому у лучшего хода число не всегда самое большое.

review-working = Идёт разбор
review-chart = Шанс на победу по шагам
review-verdict = Удача и решения
review-mistakes = Самые дорогие решения
review-swings = Повороты удачи
review-dice = Кубики
review-step = Шаг { $step }.
review-made = Выбрано: { $label } ({ $figure })
review-better = Лучше: { $label } ({ $figure })
review-retry = Переиграть с этого места: lonetable review { $name } --from { $step } --save again.json
retry-saved = Позиция восстановлена. Играть: lonetable play --resume { $file }

error-solve-other-game = Решить можно только { $games }. Для { $game } узнайте долю побед сильнейшего бота: lonetable simulate { $game } --bot { $bot }
error-no-record-to-review = Укажите партию для разбора: файл записи, код сохранённой партии или «last».
error-retry-needs-file = --from и --save нужны вместе: шаг, с которого переигрывать, и файл для новой партии.
