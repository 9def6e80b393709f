## To be merged into en.ftl: app
