lab-playing = Боты играют
lab-stopped = Подсчёт прерван. Сыграно партий: { $played }.
lab-report-written = Отчёт записан в { $file }.
lab-saved = Сохранено. Играть: lonetable play { $game } --preset { $name }

error-bad-share = Значение «{ $value }» не подходит для { $flag }. Укажите долю от { $least } до 1, например 0.5 или 50%.
error-no-target = Цель не задана. Укажите нужную долю побед, например --target 0.5.
error-flags-clash = { $first } и { $second } несовместимы. Оставьте что-то одно.
