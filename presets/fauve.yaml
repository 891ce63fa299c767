format: 1
description: Loose patches of violet, pink and green
credit: Henri Matisse, Woman with a Hat (1905)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Henri Matisse, Woman with a Hat (1905)
  weight: 1.0
  code:
    fingerprint: 5e6f7f39a27b8b30
    picture: c6aa201a325f9d48
    ks: -10
    style-size: 512
    values: |
      TF+uPyTa9j5UnUQ/v+kmP+Z7tz61Wy8/PKH/PtD6/r2CiaQ+1B2OP3zsB0BKVok/xnMvP5CNaL5s
      XoA+xJ1MvrFZZD8LL68/h4WaP0rF0z8CcEQ/FGfbPiRqYL6wMks/weD9P8PscD9myLE+7ho+P0Qk
      tT6+uRo/O62WPyUhlz/eFC4/4jJPP25wmz669FQ/oMVaPkCjPz8wGI095mdzPw4BZj8DIOw+iElr
      vo59Lj+d4XY/Ja0FP3/hbT+uGu4+gGHkPoO6Hz+8HUE/W31zPzsedD808ak/HuDLPyqlRz92um8/
      gHCfu3Yk0D7SR1U/BuPqPsYNRj9oXTg/GEj+Plt3qD/Oi00/VoJpP/5v2D8kjW0+HjKJP56SBD9U
      UBQ/IwlzP9gOuj6UtwI/CPVOP+8UJj8V9HQ/AgoCP8qoPz+OB3w/1JoOPzF0PT9gOKa81D4nQMmB
      gj+8oQM/JiHAPqzJTD6D2QdA1pESQPinMz/Spb4+xiA/P0Ge7z7dmzC/gNMJPvbrXD+CqIQ+GD1f
      P+vB0j+c0z4+rJFdP34jaD9YwWA/LKpdP4xhxj5APIo+WH9LPsI43D5lWlA/5BRUP6JmWT/6ekg/
      dQAdP8rzhj96oJQ+AOBnuzGPZz/Vhy8/LMd7P8Viaz8oX4s+HJZpvuneBT/S8Pg+CUSuP35NCT9p
      aW8/8DemPwmVnT9Mn/4+I5wWP3SB7j5AaHo8lGeiP85hiD4fmJw/lLJnPtNYNT8Dmh4/FJcVP2T4
      ez6PZ1k/MkH+PphtkD3q/rc/QprDv04h+z5dcVk/FpFfP/4ugT/bRt4+4Vh8P6I0iT6zGNQ/rkUg
      PzpOiD+Qdok9jB9CP9Cmaj92ZmM/e+WFv1IZNT8zQT8/m6ziPkB9Dz8RIT4/mvCoP7BJ0z+khM8/
      GOmNP2iNHj/GtDo/QHkWvS6uRj+SFqQ/wG5/PzRmKD/Az4I8F40pP6x8Tz84ZwhAMDPzPwzxRD94
      FcQ+9F3DPqc1hj9VDmE/9QW8P6Ti2z6tFgA/fqXkPuYmQD8D/ho/uroXP1oGVj/cxmE/QkcaPwiz
      Nj9fWS0/+GNNPz1kIT/1CkQ/QtwhP8KTbT+0MZE/HGwgP8x9Pj/AKCY/DPo5P5Vlhz+xvQQ/GuUT
      PxDmJz98UB0/Zso4P/JkHz+LtFk/qBERP5q4Pz96mvs+axsoP+BJEz/grTw/9msjP1LuPT8myw0/
      6fYlP07x3T56awU/1On5PibkWD/9NR4/t7w/P34eUj+IGjQ/BAo1P/68Hz9cZ0M/LHhmP0y4QT9s
      F3c/2GYhP04rFz/87sw+/B8bP0dQUT+khzQ/IDU+PxbWhz/Q/Ck/HxQqPwQkUD8CYCw/MxxJP0je
      HD8ZmRU/BgYtP8thGT9z5jk/n90nP+uBIj/smzo/Wvj4PtgcKD+QT20/gpPpPprwLT/IrTA/klo2
      P/vLJD/SOEo/qfwcP1Bk6j7xrzA/wJ0zPxDeLz/sECA/3kcdP7rUJz/f7ko/wLskP6a3QD+su0w/
      fWEWP/p1Yz+5Zik/pOAfP14/OT+w2i8/nMEPPwJTFT82pPY+Zso7PygNNz92pCs/DhHjPlY1QD+k
      xx8/bm4YP35YJj8HkSg/MIcWP9zU2D58ajM/RAA6P4rSIT/kmiQ/BTotP0LJUz9/sTs/ocwWP/oe
      Jz/c/jM/pCDlPnzhHT/73C0/glAjP8b2Ij+kNiw/zp9oP+dMDT++UMM+fng4P2AJHz/i43A/FuSC
      PzRo/z6EChU/NnNaP5ZQZD8Sfks/gAI5P3OSTD+q82E/dASPP/V+iD+wylE/BRRTP5yNTz9gI3s/
      yJuNP5cwOz/UyE0/3qsPP1bxTT/MQlM/pMM4P9hBLz/EQ08/GEo9P+vNdD8OOSw/R4xTP2bhWj8X
      k3I/6TRtPx2CWT+fnlY/6oJ2Pzo9VT9L108/rJpMP6xSPz+eWxk/tZs+P1OBOD9CaVw/L8FyP8B6
      cj/XcII/JnlRPyOLcT9dsFo/fqYvPxiyQz9pYkg/TLMgP7JcMD+R5oI/hmxNPwtOSj9Uoio/0SyF
      P3t2bD9QS1Q/HRB6P7ybdD9HbTE/sYiEP36CSz9D4no/zhpRPxM+gD++mi8/je9jP9xwMz9NikM/
      hCMkP0B+RD/ExGA/+DYYPxJKJj/jek8/wB+aPz4JPj9Wllg/HgpbP3wzeD9EzTw/LcdYP3jASD/d
      sHc/CbZCP+UwUz9Vw28/5VBgP9jXNj8RWBg/fCJTP9uOKj+hRnQ/BtKDP5h4bD+OeVM/lPNPPwZr
      Mz994Vc/kD43Px99aT92JVA/yIJePyVrYD+RjFo/f41nPxvcXz/OvS8/LlBNPyxXUT86Ck8/Zd9E
      P4aygT8KRHI/nTdfP1XETz+h+yo/rGk2Pz4ncT9xMjI/lis4PxrWIj+PS2o/YVwwP0KvYT8ao0c/
      iPUmPzbkMz8D34s/tQcyP9hTVT90jXE/j8ZxP4TkfT+8NlI/Hm5ePxzsQj8pa38/cmdWP+wJbz9U
      oV8/b1ZPP+vATj/E6jE/DeheP6SmHD8beoM/fNgxP9zliz+YQC8/GMhJPwsqLT/yNUU/PuUmP1sx
      bj+OVFc/efNwPwDqMT8weVg/Ovc3P2BNdz+pN2I/hzhjP/46GT9zglU/Cyt0P3z5Pj9twkI/IIpL
      P2KRFz9BtEc/mz81PwRuRD9Do2M/LyAwPzLyJj8ZZl0/fBluPyQzPj94CSg/gE9VP6bhRz9dj0U/
      GhWIP67lOj/iZTU/Y81OP/yqXj93u0s/akJIP6nMLj8dfGY/EQ+YP1YFkT91YW0/ngFKP41KTT9/
      M0g/mHItP5DCeT8Y6yU/xGxYP/sHXj8qmGQ/MO8yP+IRWj/kBC8/zUp1P/jyRz9E+E8/UQBCPziW
      dz8Zan0/qEpLP1u2Wj+6V0k/HZ9LP1r5kD+YfCw/3N5BPzHIQD8c+E4/+VI+PxY3OD9zez8/dHtC
      P4H6TT88Ujw/Dng6Px4CNT/Nfxg/YpIwP/IYVz+Fwok/PIdNP+BTYT9GqkU/LK4kP6xccz/oRUs/
      PIyCP/xYWT8E/kU/JTCFP5/NaT8oDC0/Ul4yP3VEgj+KvEE/8QtaPyVPdD8ZVYM/mYyVPxDIWj/w
      byU/MRWlP5ZVIj+AgxU/CDNCPwPYXz+adSE/5es1P0C+9T/wtWc/quUrP6JmSj/48Ak/1DYWP3Zl
      WD8KfnI/6GE+P+oyiT9p8XI/tDc+P4qn3z59/2U/XQyJP02tkT+wxZc/plmHPxRNBz8fVpM/gKUp
      P77XLT8PsTI//TJQPwi4Rj/etl8/jk43PzxZCD+u5m4/KvEtP1LVBj+HKY0/AIoWP4fNhT/mPjY/
      qNpPPyOoij9K8eQ+UuyBP5DxFD/re0w/RLU0P9TqeT/f7WI/MQtxP1ksaT9pN28/7skyP7SLWz9O
      k30/895sP38Ubj+DiGM/i+FbP7cbOT+OnV8/drNNP9RwFz89fQk/N04QP2TdVT/JJkc/uDlaPyZr
      XD+4H3k/ZCk+P5KjUj9Ococ/XTh0P1Q5iz+/13k/aJ1/P1y0Xj/4GIc/QgtHP+4jfz/SutE/C86i
      P1bcPj+eHlE/UporPxAuNj9wTjc/mnpGP5bnTT+c+0I/RTlbP1T/bz8X9UQ/iohRP/E5bT+liJg/
      yMdFP8V3Uz9uFmw/hk0uP7RwTD9eHZM/ODIyP/cYRj8jOHU/dxpsPyowUT8rhz4/NkKzPrgaAz9F
      o1k/6bosP4/rPz/Ma14/cPRpP7wLOD+ZE4Q/IpuKP7bTbD9SqGg/qrdtPx6vXT/g+gc/VmizP+Sl
      bT8dYYI/4JV6P/SgMz8KwWQ/3UaBP04qUD/Gchs/ctGKPxsMiz9PyYg/JrSjP4Yxgz8/TlE/crZb
      P1bDOj8L0xQ/iIgpPx76Xj8vIHw/uD6kP36frj9Q+0w/AgcrP5qSET+gMn0/Nl45PzHScz8zvHU/
      ap2ZP3pnIj83k4M/fGs/Py3bTT/qe14/BHyVP63Bez+3aj8/YaeFP8uaQz98ykQ/07tPPw2umj8Z
      QUw/oLxfP/K3Kj/Y1kE/aHIxP/opOz8FfHY/+aw9P9RnQT9sQ4c/6gWLP62ahz8C71Y/DpYpPzNA
      FT++OTM/EwA0P6O5Dz8g6y4/NACTPkzcjj6407U+usDXPu57tD6677s+8Gs8Pp7IWj+AY6q8eLde
      Prj/Vz603e4+VO0kP6CVaT4EYjY/Vv+gPlozyD5c6rQ+wIyDvbglND8MeSE+khebP4YrxT6AxlY8
      qIRFP3Bduj6ZjIg/9qKJP6FndD+qc2I/LcyAP10UcT84G3o/5RMxPzvIkD8DZgFAPiTFP/okqj8T
      ulY/lLxxPzXglD+7KEU/7swtPxa8ZD9LhNg/KMiZP1Limz+u4ME/qCCwP9Ywrz/qnlU/aQtBPx5L
      gT+qrV8/ok/rPxIxID9rGo8/NUaPPzq5t73Yo2i9RhjCvebsKz2sDA07f19KOpj+Nj0oXBe+LZSK
      vVT05z3KhUW9v17MvdCYSz7B4Ii9N+uKvavFQb4S+Am+P5Qfvqb4Lj4IsoS9N1K/vVZLND2Bb1+9
      kGIRvQ1Coj2R+sw8Vslavkl4O73AR5y97++ivXCuH709t+C8rx/kvHtKWz4qPvi9GPHxPa8vhr0R
      rKk9bHQSPpTK370lnyi+t7aZvTCWxTykZcK9eRYPvofffL4s8t+8pGg2vZKkXjvIwDu+Pk/svUCh
      Zj4aQG89KfMWvmSqED0flkE6dRiHPRPJIb32gT2+laDmvIkRMb5I0R8+eKhUvrwOkL3cub892HWn
      vZdQ171l2Ka9P0d4PY71tT2OfQG+NvmuvTbo+b2OBI69Jf5BvRF7Vz7MOFw9VHadPRYKZr3TALm9
      883WvcTT5b1QHIi9ejftvJ1egb2Ao5W+Xv2aPTFf3jzGgMg8L8Qxvtcx+z2CaSU9Qc/bvaf5Er7i
      tTi+UxfxvSPI8r16vDi+braQvedG5b1eI7U62nDuPJ81xD0g55c9ctFkvlWAiD0PcQy+QBrEvD4R
      cj2Sx6s9dTW7vSDqur1KQoO+gjgbPvgvj76iWRo+EDmkvA5hTr4/I569uGl/Pc38VT5rLHY+zW/V
      PKdto7wJ+LK9tai0vQP46LxmM6a8jPhWvk1tMb6UUfM9n+eEvdq/5rsMCA676+x6vtXQN76g6mW9
      enBRvt6yGL4hbvS80JiTvcyGiz1HDc+9KJx4vRvJLL5RtQe9+mE7PJiHAbwO0DS+xNlrvl8Ut71b
      32i+UC4lvmRcJr4pKlW9TgY1vtuOl7003ai9dub8O7tNgr5pERa+KBxPvk6VH77Hs5C+wb9Kvdmu
      lr3pQVa+TBEcvq67hr2i3hu+267mvcKw773FMlG9feTKukbYsj2C+6m9TmrrvfbVLT1U3Qe+S9Y3
      vuITvr2tkIM95XA+vnA5fb6EqM08hDK3vQWRsD3vjTW9KevovdyylT2pZre9KT61vbs3XL6paJI8
      sKQfvo5Lrrz3uwC+QDIsPMefDb6bXZC+tEUjvfWeBL6/OwG9gQm+vfJgT76ThWu+PKUAvhBLOL22
      ghe+5n34uwhK5z0UlMi9VC9WvWXymL3UcBi++BQtvqnjJL47FZ69hDHHu3PsFb2AxPy9oeYuvKFL
      k71qiQG+wCuCPK9TG75NvEC+60uhvcaFO76sadk7aXT5vWpDCb6D2lu+ZExKvnvwrb1hY2a8P+xw
      PFyZzr1WbWW++pS9veFbiL2gMt69lyy8vZ1JdL4Imzm+ro4uvYg7Eb3InSe+e44wvlxhmz3OBrG9
      JFTSvYDehrvQNxy+EHFxPBddAL6zdoW9fCFAvgf5jD3T+qQ922CWvbDZE76d7QK7E7QYvbkOvrzc
      +Y++8hIKvrHdobwHPJg9qCNcvQBfi7w076I7nPIrvjbZ5TsRjRu+ZDc8vptiijyEBJO8WT4avPC0
      p72zrtG9dNEmvj5XSTvHXUm+QpihPTEVBDy6Fum9sLhZvpAghjyYjIa9yKIgvVMER77YhDS89JuJ
      vP+BHr4cL3O9gsh+vJmPJb7H6pi9AYZHvjH6+buIhD6+c/yovVqNmb3/Ruu9CiDjvUSfH76begq+
      d961PBlzlz0eSoi9K+GPvdRq270OZY2961Plu7B9671hoJa9ZzOAvLtXUL0kU0q9h10Mvvsotb3p
      zC2+K2pWvftT+r183Gm9zPItvUNffb4F4MO8rmSdvaF4Zbsb4QG8h1gAvqIPk70kuee9uCu/vShL
      M76vKhC9jErvPVWEIr4uoq+92lNpvTNGyb0B4wC+Tv7wvYXabj0YD1a8SoKUvbnaPb7V7Q6+I+jp
      u8R2+Lw6f/Q7NBCDvVqLvr05kQa+ZJDzveSD6DopeA6+UNKNPa9EXL7b1S6++DdJvj0idr1NXM48
      PIEkuzWkFL6F1AG8LBu6vUoXK779As86GCQpvWmcxb2oYE28s3w3vqwcE77YrTS+s9ijvIK+Oz2u
      ZQm+wEqDuUviIz06FIM9GZSYvaWE2rwKcdO9iqR9Pr3l8L1h/xg+Xga1Oj8I5bz0/Hu9LcirPv29
      Zj0HaYk9kxdEvGZPpj3cgTs9XimzvmpoM710rEe+TAOPvCiY0b1Cfoy+rHOYPSQ9kbxwptm8Bju1
      vbmtcr5bcoS9sODpvawgSj7AU5u+EFm4OxatYr5K3+e8sWqQvT+KJz5tb5E+9daBvUdB+LyNA328
      5RsEu9Vw0TuQAAo+EGWuvUfBmj6okza+d/tJvQ/9Nj0MTQA+iejEPURL3D1iDxO+EhAlPv5/7724
      oYK+nEQevq/ehLxmSpy94Z5IPTBasDxfl5c9HtRQPoXFEjxRMJg8oPmHvuKymL2hBWS+00E4vgfB
      mLzA7Ie8+qUtPPvOJz4z1E++5RE0vVI3rb3ayjW/ai4ivjeAHD7r+oG+4MyFvSpI672A+Y88oOwE
      v4nDXr72XjC+uLsfvgAei77Zkq89kne0vRU8Pb4K8kc9QwrRvbQQjr0zvEM8DVoxviEWIb73XWA9
      yBl4viMQpr4Dzju+Ht0XvqYXm75MTte9X+njPQ+NJr1nTXy+IrW/vce4QTzF5pq9rnSSPup/EL5/
      jc+8ZjApvui0Zr48QVS+ozzdPD904b1IoTe+I+HAvQimFL48i0i+NE6UvrVU5r1NhHW+BPQrvrSd
      973ixry9j2UZvuo7K76fHRI+2JAEvl2egD1oiBA+UtGVvFEdBLxwmBU880Ppvdy/S70SGwC9YAiJ
      PalLSL6BPJM+67kkPgH9Vj0941o+Qb3mvQ7QWT4hnW69gyMwPo1eHD5+ruI+jMGMvfz83zrCMYM+
      lpI+PgQJmL1sji2+5QLLO4RX+T0f7Gu8DQSUPFx4DT749sq+YieIvYi39T3e01y9PbEGvoDh4Tmc
      5kO+cpgUvYUsPb7kwLQ+84Opvu3X8j3tzpq90eLNvq9yvT396RU+JXNUPbLjYz0RJR8955kXPtm2
      Zbxqa5A9Q6iPvnUUdD2muSG+IoVtPpwIAT4o4aA+53lsvq2a6ztqPG49SMFHPsF5XTwe5dS9Cr/1
      vNxfgL0KbK0+2rCUPYX8lr7I2Aq+w9cjPtNlnL7TmZy+nqDkvZE2ijx0SFK+R5YOPmR6gj4pijW+
      wG0Wvdom3T7SGt09IBzxvke2pr1994E8OJjhPNJkHD8UjgM+ilk9PQA8DT+wxt29mR4bPVd5RL7W
      DvK+ENdxv4mxMzvF+P49hMexvb1xwb7UsOK+FIx/Pmhc4LykJog9GZ50vQ4u/r7f5oK+Qm6NvVNM
      Wb3SUaC9JrIkvvJyYr4SRWo+vlJBvy9X6L51Vr895PIGv6lKbT4Bk3I9vH7QvmnVz76q8Ja+hHxh
      v8TMrb0YZSO+8En1PUwvu77G9m0+5szzPeVejz3mzPM9BpdAPjr58j3jXo89OPnyPVOeWD7iOgc/
      QZj+PvtUBz8=
