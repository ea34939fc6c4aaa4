error-plugin-broken = Игра «{ $game }» из пакета { $package } пропущена: { $fault }. Обновите или удалите этот пакет.
error-plugin-missing = Для этой партии в «{ $game }» нужен пакет { $package }. Установите его и запустите Lonetable снова.
error-plugin-replaced = Для этой партии в «{ $game }» нужен пакет { $package }, а сейчас эту игру даёт { $owner }. Установите вместо него { $package }.

error-plugin-raised = при загрузке возникла ошибка { $error }
error-plugin-no-box = { $target } — не объект Box
error-plugin-other-id = у её объекта Box другой идентификатор, «{ $id }»
error-plugin-bad-id = идентификатор начинается с буквы и состоит только из a–z, цифр и дефисов
error-plugin-id-taken = игра с таким идентификатором уже есть в { $owner }
error-plugin-has-packs = у подключаемой игры пока не может быть наборов
error-plugin-no-presets = в её объекте Box пустое поле presets
error-plugin-no-words = в её папке text/{ $lang } нет сообщений { $messages } (в установленный пакет эта папка попадает, только если указана в package-data)

error-no-packs = У игры { $game } нет наборов. Вместо этого измените её домашние правила.
error-no-corrections = В игре { $game } нет ручных поправок. Вместо этого отмените ход.
