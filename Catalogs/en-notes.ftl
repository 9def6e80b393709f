## To be merged into en.ftl: notes
