// app/offline.ts starts this worker only to make the browser look at a waiting update.
close();
