import { expect, test } from '@jest/globals';
import { tableStemOf } from '../../src/discovery/split-names.ts';

test.each([
  ['news_part1_en.txt', 'news_en'],
  ['news_part12_de.txt', 'news_de'],
  ['news.part1.fr', 'news.fr'],
  ['news_part1_ref0.txt', 'news_ref0'],
  ['news_part_2_of_4.csv', 'news'],
  ['news-part1of3.csv', 'news'],
  ['train-00001-of-00002-7f3a.parquet', 'train'],
  ['part-00000-cafe-41d2-c000.snappy.parquet', ''],
  ['part-00000-tid-4711-1-c000.csv', ''],
  ['part-3.snappy.parquet', ''],
])('%s is a shard of "%s"', (name, stem) => {
  expect(tableStemOf(name)).toBe(stem);
});
