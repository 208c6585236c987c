// Starts the page. The scripts are joined into one module, with this one last.

drawHeader();
buildFilters();
buildFileChooser();
followAddress();

listenToHeader();
listenToFilters();
listenToList();
listenToCode();
listenToKeys();
addEventListener("hashchange", followAddress);
