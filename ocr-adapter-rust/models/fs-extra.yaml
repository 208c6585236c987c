language: rust
package: fs_extra
imports: [fs_extra]
concepts:
  - concept: file.path
    call:
      - fs_extra.file.{copy,move_file,remove,read_to_string,write_all}
      - fs_extra.dir.{copy,move_dir,remove,create,create_all,get_dir_content}
      - fs_extra.{copy_items,move_items,remove_items}
    position: 0
  - concept: file.path
    call:
      - fs_extra.file.{copy,move_file}
      - fs_extra.dir.{copy,move_dir}
      - fs_extra.{copy_items,move_items}
    position: 1
  - concept: file.write
    call:
      - fs_extra.file.{copy,move_file,remove,write_all}
      - fs_extra.dir.{copy,move_dir,remove,create,create_all}
      - fs_extra.{copy_items,move_items,remove_items}
