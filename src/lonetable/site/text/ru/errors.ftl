error-site-needs-node = Для сборки сайта нужен Node.js 18 или новее вместе с npm. Его можно взять на nodejs.org. Игрокам он не нужен.
error-site-fetch = { $program } не смог загрузить пакеты для сайта: { $why }. Проверьте связь с интернетом и повторите.
error-site-compile = { $program } не смог запустить Pyodide: { $why }. Нужен Node.js 18 или новее.
error-site-not-a-folder = { $folder } — это файл. Укажите папку для сайта.
error-site-folder-taken = В { $folder } уже есть «{ $name }» не от Lonetable, и он остался нетронутым. Укажите пустую или новую папку.
