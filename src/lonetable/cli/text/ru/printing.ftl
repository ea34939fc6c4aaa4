printed = Записан файл { $file }: { $pages ->
        [one] { $pages } страница
        [few] { $pages } страницы
       *[many] { $pages } страниц
    } формата { $paper }. Откройте его в браузере и напечатайте в масштабе 100%.
error-print-two-outputs = «--out -» и --json оба пишут в стандартный вывод. Укажите в --out файл или уберите --json.
error-print-not-pdf = Распечатка — это HTML. Укажите --out { $file }, откройте файл в браузере и напечатайте его в PDF.
