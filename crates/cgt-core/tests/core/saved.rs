use cgt_core::{AugmentedForm, Form};
use cgt_testkit::properties;

fn load(root: &str, nodes: &str) -> Result<Form, String> {
    let json = format!(r#"{{"format":"cgt-graph","version":1,"root":{root},"nodes":[{nodes}]}}"#);
    serde_json::from_str(&json).map_err(|error| error.to_string())
}

properties! {
    size = 10, cases = 300;

    fn saved_forms_load(g: AugmentedForm) {
        assert_eq!(serde_json::from_str::<AugmentedForm>(&serde_json::to_string(&g).unwrap()).unwrap(), g);
    }
}

#[test]
fn a_node_may_be_a_shorthand() {
    assert_eq!(load("1", r#"{"value":"1/2"},{"left":[0],"right":[]}"#), Ok(crate::form("{1/2|}")));
}

#[test]
fn faults_are_named() {
    for (root, nodes, cause) in [
        ("1", r#"{"left":[],"right":[]}"#, "root is node 1"),
        ("-1", "", "`root`"),
        ("0", r#"{"left":[],"right":[3]}"#, "dangling edge to node 3"),
        ("0", r#"{"left":[0],"right":[]}"#, "loopy"),
        (r#"{"onside":0,"offside":0}"#, r#"{"value":"0"}"#, "loopy"),
        ("0", r#"{"left":[]}"#, "`left` and `right`"),
        ("0", r#"{"Left":[],"right":[]}"#, "unknown field"),
        ("0", r#"{"left":[],"right":[],"tombstones":["left"]}"#, "tombstone"),
        ("0", r#"{"value":"1/3"}"#, "node 0: this number is not dyadic"),
    ] {
        let message = load(root, nodes).unwrap_err();
        assert!(message.contains(cause), "{nodes}: {message}");
    }
    let later = serde_json::from_str::<Form>(r#"{"format":"cgt-graph","version":2,"blocks":[]}"#);
    assert!(later.unwrap_err().to_string().contains("version 2"));
}
