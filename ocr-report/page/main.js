// Starts the page. The scripts are joined into one module, with this one last.

drawHeader();
buildFilters();
followHash();

listenToHeader();
listenToFilters();
listenToList();
listenToCode();
listenToKeys();
addEventListener("hashchange", followHash);
