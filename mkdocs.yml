site_name: Rush Script Explorer
