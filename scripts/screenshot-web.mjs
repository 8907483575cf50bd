#!/usr/bin/env node
// Makes docs/img/web.png: a desktop and a phone, playing on a real server.
// Run scripts/check-web first, which builds the server and installs what drives the browser.
