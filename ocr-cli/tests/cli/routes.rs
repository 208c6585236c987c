//! `ocr routes`.

use serde_json::json;

use crate::harness::Repo;

const APP: &str = "from flask import Flask\nfrom flask_login import login_required\n\
    app = Flask(__name__)\n\n@app.get('/about')\ndef about():\n    return 'us'\n\n\
    @app.post('/notes')\n@login_required\ndef add():\n    return 'ok'\n";

#[test]
fn the_table_has_a_row_for_each_route_and_names_the_files_that_were_not_read() {
    let repo = Repo::new();
    repo.write("app.py", APP).write("broken.py", "def (:\n");
    let expected = "Method  Path    Handler  Declared at  Guards\n\
        GET     /about  about    app.py:5     none\n\
        POST    /notes  add      app.py:9     login_required\n\
        Not read in full: broken.py: the parser could not read line 1\n";
    assert_eq!(repo.ocr("routes").stdout, expected);
}

#[test]
fn json_gives_each_guard_its_place_and_a_model_makes_a_route_public() {
    let repo = Repo::new();
    let model = "language: python\npublic_routes: [GET /about]\n";
    repo.write("app.py", APP).write(".ocr/models/access.yaml", model);
    let routes = &repo.ocr("routes --format json").json()["routes"];
    assert_eq!([&routes[0]["public"], &routes[1]["public"]], [true, false]);
    let guard = json!({ "name": "login_required", "asks": "login", "place": "handler", "path": "app.py", "line": 10 });
    assert_eq!(routes[1]["guards"], json!([guard]));
}

#[test]
fn a_project_without_routes_says_so() {
    assert_eq!(
        Repo::new().write("a.py", "x = 1\n").ocr("routes").stdout,
        "No routes were found.\n"
    );
}
