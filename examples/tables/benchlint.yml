version: 1
tables:
  items: { path: items.csv, id: item_id, name: sku, contiguous: true, schema: schemas/item.json }
  features: { path: features.csv, id: row, name: sku, contiguous: true, same-ids-as: items }
  descriptions: { path: descriptions.jsonl, id: item_id, text: description, same-ids-as: items }
  ratings:
    splits: { train: train.csv, test: test.csv }
    key: [user_id, item_id]
    references: { item_id: items }
expect: { users: 4, items: 6, split: [75, 25] }
