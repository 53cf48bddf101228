location.replace('kiosk.html' + location.search);
