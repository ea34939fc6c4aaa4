error-site-needs-node = Building the site needs Node.js 18 or newer, with npm. Get it from nodejs.org. Players need neither.
error-site-fetch = { $program } could not fetch the site's packages: { $why }. Check the connection to the internet, and run this again.
error-site-compile = { $program } could not run Pyodide: { $why }. It needs Node.js 18 or newer.
error-site-not-a-folder = { $folder } is a file. Name a folder for the site.
error-site-folder-taken = { $folder } already has a "{ $name }" that is not Lonetable's, and it is left untouched. Name an empty or new folder.
