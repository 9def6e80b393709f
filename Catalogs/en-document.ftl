## To be merged into en.ftl: document
