format: 1
description: Prussian blue woodblock on cream
credit: Katsushika Hokusai, The Great Wave off Kanagawa (about 1831)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Katsushika Hokusai, The Great Wave off Kanagawa (about 1831)
  weight: 1.0
  code:
    fingerprint: 32345db69797d942
    picture: 630bcdde3334a316
    ks: -10
    style-size: 512
    values: |
      7By8P7AWbD5AmFI/k9tLP8p42z4thSU/R4o/P0L1y76YT5A+c0ibPw5DAkAYUIQ/M6EmP1xFNr5M
      DXM+kPqwvZSneT/8RKs/UKR/P3jbzj8Cgkg/3P9rPqBLEr7qxYg/z8HuP3gobz+yuso+6ddmP3Qv
      lD4IMu0+z/LYP/zkaj7b+y0/tl1BP/AMIz9m0QM/iObSPaaF0z5Q35Y97thpP/q6aT/urxY/AMqQ
      vcJbAj/Yi8g/VLK3Pv2Kdj+6zCA/xEq1Pjr+Bj90yyw/3JwgP+kybT/OQtc/ahSLPxixZD9UCJ8/
      7VcAP6IM0j5OWFw/lgAWP8h6Nz9AmR0/g74QPwEcaj+JVFg/gPxJP3bv3j9Am4Y8K1V6Pyak9T6I
      XUA/seBfP2Q8aT64p8U+E2w8P4fSBD8OYZ0/slcWP8dOYT+CwIM/0a5IP18VKj/otIM+LCkJQDWW
      ez/4wNM+Q44uP4Kihz5wt9Q/hKUOQIZ+GT+wWo8+OGRQPwQgCT8ML96+CEZEPn03cj++DMk+SV0g
      P36Hxj/s+go/mOzFP6ozej8GMTU/uD2LPwBkAD8GEZQ+0PXyPcw6uD4YTBM/qJdHP+qCUT8GEAw/
      Z7pQPwDVkD9wBFM+EOHavehbLD9w6Ss/xCWIPzZ0aj9Cs8o+sId8vprcAT9so+I+6PLFP7JROz/C
      kXY/m32lP+zJhz/A/Qk/Vvv5Phzp4z6AhMC7SoD+P6SvRD6asEk/elTdPrpVPj85hC8/yeAIP/bq
      kz6epXU/vpIpPxBr+j3UNrc/LdgPwIj7jj4y0q4+F1dsP/AYkD96kBg/dgycP05thT5wJdU/nBv4
      PlVJkT+wOyo9JhckP/a3bT++OCg/3zedv73BLD9H+1g/dt4HPxi6vz7UEVI/j6ymPyxC0z/089g/
      G4ODPzVxLD/GSEs/AEPWPZwWIz+iJs8/gyKrP/DniD8QDwK+nh8PP6wAHD8snfc/Ut1HQAAGcz+6
      FZ0+9IU3PqIwXD9un1w/CM8CQEg4pz5G2Ac/NXl8P+sqTj/28DA/aMGDPx5vLj9edV8/89JKP0zN
      SD/0qiA/2pvOPqmPQj/4VVo/4PKAP9pnuj9i+sA/gv0pP3YFKz+0UTY/6wNeP6jygT+eBlU/W/MW
      P4bQEj/HgkI/VK9oP1dafz9c7Ho/jI0YP87KET8oszQ/gHNKP2h+7z4V0ho/8mJFP3eqRD/KRLA/
      +FEuP+ZaMT+WrEc//UN9PyOiaz826jI/pBwvP+boHj/KqV0/CfZgP/HCRT8iuBc/ohhmP/CTST/y
      y1w/6nRZP1gspT5l0kA/Rp8xP7wDUz/c5Fg/ihlyP+qHEz9IMHY/LssnP7d2Ej+SAys/YHtSP8zo
      mz5qHxs/hNMhP32fSD866+w+9gYcP8jtMT93uRs/xk65PvAGND9dpZE/rRVKP3CXOT8UDAY/auJ7
      P/QvPT8eeVY/fUWGP96x7T7zg1M/S7koP6oiLT+Ag0k/mDc8P6K2Sj+abzg/Ylb6PvnlST9EA4Q/
      NKgaPwsahj+fq1U/4hQtPygtTz90GvY+2IYfP6g0qj5AtCM/pa0qPxBYKT88OTE/gBtSPqzhSz/Y
      SQs/0uENP0ANGD9a4yI/28M3P9woNz9OB/M+Xm1gPxTy2j7GjQk/k8RWP/t3fD9niVg/bO82Pxpv
      ID+ieD0/uEXgPgw+Kz/kWiY/qTxbP8iHLz9APSk/Vr52P27TPT/eNUo/rNhNPxAUGT/4am8/X/mS
      P5b3TT+6jR0/nKV9P2wWmz8uaUk/FMdLP9UuYz9QAYM/4giNP2qYhT/KO1I/vtyAP/DHRz+aBWg/
      moaJP2/IVT/knWg/8ZZIP4TyWD87eIY/cCktP9+nRT91SD4/Tvp6P3sehz+GQlg/7zZ6P6ATYD+c
      410/dpqSP/lKhT+yqm4/H4WGP504gz/dwlE/JRBbP4RWRT9UlSs/hCc4P8zvHz+iaWc/6a1mP253
      UD+aBpI/qidLP2IAeD/Qd1I/6Q1HPzzcOj90324/wHNdPxJWIz/m5Ik/bgxCPzASXD+OPG0/uXCP
      P0a+oD/MVF4/UPOiP15PdD9eY1k/x2+SP38dZT9V+6Y/gkpKPwZWlz/VnG8/bx99P8g0UD9tZkU/
      PgAzP6FrXz+GDXU/TDf/PkL3Oj+Q4lo/0LWYP2FfOT/qyoQ/VW+PPzlJcz8gRV4/CRB9P16/dj9g
      CGI/KZcqP9YHgz9gwmY/u/FuP3Q+SD8S5RU/Aq9OP7ZUPj/vNXw/lc+FP3vFhT/CSJs/isoqP0Ui
      VD+dfXw/xLxiP0EUfD+iBUI/+bhYPwfkUD8I4W4/QbqFP0iyaz/ek10/AGJiP962Xz+fv1o/1yN3
      Pyazlz89vI0/Il9gP1KoYD+0Sh8/HsJOP3o7Xj91UUc/eolGP07kJD+RUHI/OOpWP27zbz8WMVY/
      /El/P6aYJT/iS7Q/YmszP8RjOz9MYIk/utRiP90Mgz8izFg/wxRTPzBsUD+k14k/qK9fP1B1oT+N
      cGE/HJ04P+62TD/Nv2w/TRRWP52QKD82qHo/IUeJPwQriD9MjF8/+75kP+/dTT/VBDk/F8YOP/y2
      hT9+HG8/qs2NP5OEUz/EOFk/yHdVP2hFbT9nNXM/JMhIPyvVUD/JRHk/8zFsP/YcZD+sqU0/r99E
      PzLsgT84zj0/HM1aPzdTSz+kDmU/dfBBP2OuUT8Yy2I/DYmBPymEZj/FP20/xKmFP6oQTj9tmLc/
      jqKKPwIrQj9boUk/0/t5P1/mYz8FbmY/0fqAPyF9Wj9dkmE/bFShP+WamD9PJ4Q/GupqP5LQWj8j
      Lls/1lk0P8MNfj/Oji0/vr9bP3hYfj93QXg/9rRKP0mgcz+w22s/W2Z4Pw7bZD8PVWk/cRKLP7is
      oj/cKWs/WrVZP1OMcj+1wGw//U1jPxrrlj/+ti4/6utlP0jCOT/yVmc/JophPxzNTD+Jlkw/uylK
      P45YYj9NOYM/rBxGPxITTD9uhSU/NxR4P317PT+xVW4//GhmP3gDij9GwkQ/zdE7PyWwmD9Okjg/
      nK2aP9medj+VUn8/amNsP54ycT9Vu08/AioaP1WVgz+jV0o/MFhCP73Haj8DRn8/riK8P9fkkD8k
      k1g/c92DP0XLMD9QdTE/xWFvP8RagT9YzmM/hSKOP9lrDkBJnn4/2VWEP32hjD9oiZs/nEpvP5uU
      dj83tbE/DE5UP9dtdD+dM08/FBZmP3iSVj/zvU8/TXZhP3ChtD9sm50/tZOMP/E6MT8Y/ac/Otyb
      P9zcSz/uLU0/I4BwP2jCfD8FZZY/zfVcP4ygkD/L3k0/T5FqP7gmPj/11Lk/tLspP/LwgD9LNZU/
      y5uBP+6vfj+UJgA/ChuVP/unGj++rzI/GvwJPzWHcD+dDFY/5PFNP7VXdT/w5oQ/AkcvP8iUzz+E
      tWc/zkiTP/+6VD9VjXE/LmqPPzPSqT9JsVo/CzN+P3FehT9IeJo/zGxbPxMUXT+6+00/UtSTP6up
      gj9r76k/W7eOP0wBOj+UE7Y/Qve0Pzv+Yz9iWUk/xElcP6+ynT/JTUw/Zqc2PyCYZz80gv0/H8/M
      PyE6NT+SwyY/A9pGPyfLgD/m+Ds/4tCpP0dRUT8qpA0/FFI4P/iobT9nObE/yXh9P2P0cD8cK9Q/
      X0dkPytIRD9O3IE/RVZKP7w1TT9gp5k/AJEbP/UiMj/M8D4/IltwP/9nlz+0HU4/q52LP4ihVj8s
      VGE/r41tP5hZWT/W+Wc/S8GJP1LeCD+RsmI/ffWNPwpDgz8oULY/AnooP99fsj+T54U/H029P2yl
      dD+AMDg/9grLP3F7fT+hK2g/6CdOP5bHwj9hs10/a+ixP5VShD9RK4k/DZeHP5CX5T+qSTo/nBFi
      P8yaIj8ECjM/IERYP6AzhD98Szg/mljJP4QQmz+O2JQ/DiucP8QRIz8uVco/XEs9PzmrQT9iDWc/
      FsWKPxbiiT/OAkQ/kFdcP7PDlT9C5r0/auOnP42Flz/M36w+go+YP7QP0D8kP4c/TUV1P+54xj+2
      lVA/jp6DP6T7mT96rtY/jmIwP1VLgj+d5ok/orolPxfViD+/HYw/2EMzP7RFfT+QJDc/gOzjPWS/
      qD95P7A/g2WSPyQANT519wQ/1oz9PufsBj+o0ps+KicDP7zwqD+FVyE/QOUgP0bbkj+c84A+AoGn
      PoDkEr1gFhc/B3SPPyBB3T1cipE/BL75PkAAqz+q3r0+UOHOPdR/OD7oLNQ9Xmq6PjAjxj0qpEg/
      Tl4TPyCqdj6+cuU/rmlqP2yevz/y3IM/L59GP2ZpFz/R6og/wu/BP+Uy5z8U7glA5L0QQNRlsj/K
      apI/EI2sP5Phvj8Ywws/1sv2PjlNWT8cvBJAoULoP7ocMj8HwOk/qTBjP4SE7D/WzhE/pN0MPps9
      sD/48rk+f0kNQD5DSz8YKZM/FvT7P6tMij7ZNL29o/I0Po9M5L0MWFO+pFSrvie847ytcA++nt9U
      vlV3XD5TMS891MSJvsLmej6u2HY8PsKjvYfJYL6WbK6+O0Rsvp//vLxM1Nq93ZDIPE5EAr3uPne+
      IoLTvSjDTr4ts5a8lWuDvpP6i7591Mu+IYy9PI5qkr3tGAu+c9JUveT3kr7pZfC9JHANP0jhmL7m
      +Wg+lQTXPtTdCL6nNce8RuQnvv4wxj3O7ki+35QcviK2k74QWpe+ACGLvV+M0701a3e+l2F+vkfS
      5D5BK+2+M5VIPgIL7z3VAn894D7APOY/ZLz5AtC+jw0HPoc0gb5auBc+ei2Zvii8KL5HlJ2+UDq+
      vpkNVr7Ir5i9JZ1Xvj4EZL6EfsU9kM+9vmoMbr0eW7C9wwrpvUVj5z12XAw8qRAavq8W772O+lS+
      MyFePfbdqrzXPLW+NRxGvb6Xk75PQbi+pGgnvTm+pLsuG7E+SyWQvkBOwb7jvfq9JQVNvm54iL4m
      1AW+fQMVvOi0C75bUwk8eOAqvpJITL5QhM69MeW3vm6/8DzaGmi8MjgUPLsMDz9DNFq+QEhavnNo
      wL07WYO91WrIvY5ISb7ucjm+MfaAvr3jo75vg0Q++JdsPbaXWb41vbO9cBGFPD9ZCD5UqFw+UNEi
      vk92Nb5ls0u+BPGhvT2NKb5o2Ym+ftoPviH/wrxGy3o+OYyTvmuTjb1EpXK+2X77veEFJT3UrRq+
      ZJwuvubCTbzzdmO9W4yIvlZhTL7mjiO+deRfvTwZBL4SzEa+N5wRvrWlyz2LhT6+R+5BvpKsKT2g
      xzi+43RAvUUdX75u3Z69AGQZvnqXiL4EvIy9Q3/pvaEy+r3g/c+9mNgsvmb/y73dx9++8Toxvltt
      Wr2Wg+q9pk4QvsE3+ryr7Te9X6+ovEsrAb6/EPm9bB6ovRJRWL7nrQC+nX5cvh9wZb5KFTi+RuG4
      vXlaq74Vdci9uCu1vclcdr7hQuW9H9YGvovtm737aAS+P+NDvlNBtz1QSz699Y7IvdcQYb5D19e9
      YixnvpVFAD6jBi2+M7i4vXqSG72lR4u+zPyTPVUiOr7TVKk81F7tvbilQbxTPUW+/5ZDvnUNs70i
      j4+9i6hLvZ0Asb61mOi9Y7gOvpoAYLuP+R6+Kv2YvcbW3D0qHfG9i5prvonD/r2Ox3e+5XcGvrpl
      eb6FgMc98l+bvU4riL3jqM+98vAQvmtGBb55r7O+/ykhvhEPIL4Nz0M8aT1jPTapML7I50y98kod
      vtihdr0FpDS+G+cVvqhhgL0uCFW+jMOWPaOBpj15VA29oQTHPTNH+7213Ge+WjlQvmaY5rtdyry9
      LQcJvnPh8r3F9CG+raJzvcIwE74vws697MFivsGdxrxtEP29tmmzvb2Ep72tski9t44EPHBTRTz/
      JrW+ptfwPUnvob2Y3Ra+C6fJvbBkrr2X+Jg8/GcIvlUqS743Otq9IQsKvrOAEr2l1fU8EYiNPant
      Qb3riAi9AI0OufWyl70DImK+PnRfvbf1GD4Dl6O9n3/ZvfeSHD0QALy92Mznvc2Xnb6xORM8nGBU
      vdaLXb1W6oU9azZwvZAhJr6JL429nxQTvpsqAL6CogC+5yZavRvkzr0QX8O9nO5WvgO8s71mYL+8
      oZSevbdVxr1mhWs8OR/bvBPRYr221Bm85x2dvc4rML27WZC9jJT5PVsmHD0kzqW92m3qu5W5Gb4i
      CU6+1GCGPL6dnL3Q28a97jUavUYdKL4kxiW+PqvpvVKgVL1mPUm9yYWCu8sEUL0ypPa92JO+vThq
      Kb4jUaG8IxUuvrZOAr4raou92awOPTCvSr3iF5u8KC5iPU4iCj2hIfi9IMxQvbtD+Lyhiyu82eS1
      vRCDqj0dbcy6cNChPR9TTT15WZO8QVebvUeR1L3Yxli+q8nNPLDUvL2EGIS9Y2c6vorhBr5eoiG8
      C31ZPa0N+71bZ629PPGzvUMpf72KfkK9MqgTPiVSrjs5/30+RB50vqzXlL3SxuS9xjrhvehnFD2k
      T2S9PiKQPfOae71CDbO8vUeSveXyor1b0fQ9szc/PuR7lL2BdhU++1WpPQB+rb53CnG9QI++PvWR
      3z7BY4k+yvtzPZT5t736Rag9FlQzv3QRqT5xXlm/Fqk0vhlJob65iA++QQ0Yvj8ho7xxA5Y+/Pal
      PPPK8b7MG/+97GgKvLmV6z44X32+j1z+PVo8bb1WKTW+mAEOvg5BSD69yiQ+HVFkvgPC5z2BDDs+
      uAiCvkcqFT1LAAU+qb0NPTFf9z0ysAW/ay+DvZXMgz5RFIi9mS+IvmzANT4uAV2+tEQLPtnfgr6b
      1os9n3aTvS6rSL4Vi7O9jturPb87lL5yRoA8piGYu2JcvrusAzG9vybGPF1VeDvlYJm+CEKpvs8Q
      C75CTJa+rxNtPgd1A74FTiQ+n8ynvgTRVLyyMR2/vPbGvdxP8r1qQTG+E1azvRbm0L0m5ke+jUsC
      v8rSjDuW2X2+cCDpvh6Ogb1jZK29UKwevn6U1r5zKTI+zee1vqccgb2Q88C+tr2Evg6gcL4dNYK+
      MXjFvmL7yL4B76K+qcY+vjRXEr4tloa+8b+qvEeMGr6+fr2+0eHAvcFDpL3P/ZO+RjkIP5UjW76z
      2M6+bwbXvcdfUr6ZUNG+kVmzvuvpRb6Yqr2+eGVwvkLXn764Zk6+Lg6ovtPw3b5lzuE77/5Uvhb5
      Gb0omzW8unYKvgpZSr4TIeo9CyKzvdgl8j1+lPE9QTa+Prvtij2FlhE9bwdZvfE28z2Bl2I8XT52
      vVUweb1BzAi+exrKPSxXEz0duxo/FAsyvq1S4T0Gwi29mSRVPsNYi759+L0+MJ4WvtgxbDyQ/cc+
      u3uxPR5xOz19cRE96BRCvmQplD1C5Wa+WAEYPoo5gz6yBqC+vP9zO4GtGT6Vlga+yjKWvkThbbx5
      i/09Qqr2vFNNZb7/BGE+1uYdPj72Cz+5Ap++YGG5vijLVb4dEOQ+3OcMPrkKk7yvOsS8BQMLPrw0
      vT1yiZ8+C4QevTM72L1mm+a9dpOBPsr2Er7/n/k9XwKhvrJgFL7VDiq9qSGdPpkyCj13Raa95SoI
      vqRmgL2tC6w+0wbBPf2cjb6eHbu+XF0bPmmdQb9GjAu/vVUSPPdiqr6eyb2+fMMqPulRBz9j45q+
      K19bvfOUiT72SHU9DtIDv0ujj77ee4a+miImuz40ED/LyjU+0CgPvmyDMT6ldT+/DtpWvMBf4b4o
      +1y/X9bLv/MK5r4v3ac+EBXkvtdnm72utDK/ouGbPrhFAD7UlRI+KgU8vybvNb2KwbA9ww4DPgTs
      j72P8xG/pY2yvjagPL9EzZY+YwAOv05d+r5BS9w7OdXsvoPjTj5ALqe+zq2ovibPEr9FsOa+ix/a
      vi8nSL5EQLy+gVuSPlhOWL6a1XA+wQgnPq/Lvj3BCCc+ttYbPnCd0T2vy749cJ3RPdj06D0JP0A/
      7UBCP/fhNj8=
