## To be merged into en.ftl: page
